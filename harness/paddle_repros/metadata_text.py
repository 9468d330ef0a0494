"""Writing issue.toml as a person would, and changing it without losing their comments."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path

import msgspec
import tomlkit
from tomlkit.items import Array

from paddle_repros.core.metadata import Affected, Issue, Repro
from paddle_repros.corpus import METADATA
from paddle_repros.files import read_text, write_text


def _inline_tables(entries: Iterable[object]) -> Array:
    tables = (
        ", ".join(f"{key} = {tomlkit.string(value).as_string()}" for key, value in entry.items())
        for entry in msgspec.to_builtins(list(entries))
    )
    return tomlkit.array("[" + ", ".join(f"{{ {t} }}" if t else "{}" for t in tables) + "]")


def rewrite_affected(repro: Repro, ranges: Sequence[Affected]) -> None:
    path = Path(repro.folder) / METADATA
    document = tomlkit.parse(read_text(path))
    old, new = document.item("affected"), _inline_tables(ranges)
    # Comments among the old ranges have no range to follow, so they gather after the new ones.
    inner = old.as_string() if isinstance(old, Array) else tomlkit.dumps({"affected": old})
    for comment in re.findall(r"#\s?(.*)", inner):
        new.add_line(comment=comment)
    if "#" in inner:
        new.add_line(indent="")
    document["affected"] = new
    write_text(path, tomlkit.dumps(document))


def as_toml(issue: Issue) -> str:
    keys = msgspec.to_builtins(issue)
    if issue.timeout == 30:
        keys.pop("timeout", None)
    if keys.get("applies"):
        keys["applies"] = _inline_tables([issue.applies])[0]
    else:
        keys.pop("applies", None)
    keys["affected"] = _inline_tables(issue.affected)
    return tomlkit.dumps({k: list(v) if isinstance(v, tuple) else v for k, v in keys.items()})

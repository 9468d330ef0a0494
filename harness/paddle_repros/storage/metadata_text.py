"""Writing issue.toml as a person would, and changing it without losing their comments."""

import re
from collections.abc import Iterable
from pathlib import Path

import msgspec
import tomlkit
from tomlkit.items import Array

from paddle_repros.model.repro import Issue, Repro
from paddle_repros.storage.discovery import METADATA
from paddle_repros.storage.files import read_text, write_text


def _inline_tables(entries: Iterable[object]) -> Array:
    tables = (
        ", ".join(f"{key} = {tomlkit.string(value).as_string()}" for key, value in entry.items())
        for entry in msgspec.to_builtins(list(entries))
    )
    return tomlkit.array("[" + ", ".join(f"{{ {t} }}" if t else "{}" for t in tables) + "]")


def rewrite_ranges(repro: Repro, issue: Issue) -> None:
    path = Path(repro.folder) / METADATA
    document = tomlkit.parse(read_text(path))
    for key, ranges in (("affected", issue.affected), ("unknown", issue.unknown)):
        new = _inline_tables(ranges)
        if key in document:
            _carry_comments(document.item(key), new)
        if ranges or key == "affected" or (key in document and "#" in _as_text(document.item(key))):
            document[key] = new
        else:
            document.pop(key, None)
    write_text(path, tomlkit.dumps(document))


def _as_text(item: object) -> str:
    return tomlkit.dumps({"key": item})


def _carry_comments(old: object, new: Array) -> None:
    """Comments among the old ranges have no range to follow, so they gather after the new ones."""
    inner = old.as_string() if isinstance(old, Array) else _as_text(old)
    for comment in re.findall(r"#\s?(.*)", inner):
        new.add_line(comment=comment)
    if "#" in inner:
        new.add_line(indent="")


def as_toml(issue: Issue) -> str:
    keys = msgspec.to_builtins(issue)
    if issue.timeout == 30:
        keys.pop("timeout", None)
    if not issue.failure:
        keys.pop("failure", None)
    if keys.get("applies"):
        keys["applies"] = _inline_tables([issue.applies])[0]
    else:
        keys.pop("applies", None)
    keys["affected"] = _inline_tables(issue.affected)
    if issue.unknown:
        keys["unknown"] = _inline_tables(issue.unknown)
    return tomlkit.dumps({k: list(v) if isinstance(v, tuple) else v for k, v in keys.items()})

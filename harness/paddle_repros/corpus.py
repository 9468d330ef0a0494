"""Finding repro folders and reading them."""

import re
from collections.abc import Sequence
from pathlib import Path

from paddle_repros.core.metadata import WORKAROUND_FLAG, Issue, Repro
from paddle_repros.errors import InputError, did_you_mean
from paddle_repros.files import read_text, read_toml

METADATA = "issue.toml"
SCRIPT = "repro.py"
DRAFT = "draft.toml"


def natural(name: str) -> tuple[int, str]:
    return len(name), name


def is_draft(folder: Path) -> bool:
    return (folder / DRAFT).exists() and not (folder / METADATA).exists()


def names_in(root: Path) -> list[str]:
    """Every repro under `root`. A folder that lacks one of its files is listed, to fail loudly."""
    if not root.is_dir():
        raise InputError(f"{root}: no such folder of repros")
    folders = [
        path
        for path in root.iterdir()
        if (path.name.startswith("issue-") and path.is_dir()) or (path / METADATA).exists()
    ]
    return sorted((path.name for path in folders if not is_draft(path)), key=natural)


def folder_name(typed: str) -> str:
    """`issue-20270` from any way that people write it: 20270, #20270, a path or an issue's URL."""
    text = re.sub(r"/(repro\.py|issue\.toml)?$", "", typed.strip())
    number = re.fullmatch(r"(?:.*#|(?:repro-)?issue[-_ ]?)?(\d+)", text, re.IGNORECASE)
    number = re.search(r"://.*/(?:issues|pull)/(\d+)", text) or number
    return f"issue-{number[1]}" if number else Path(text).name


def load(folder: Path) -> Repro:
    if is_draft(folder):
        raise InputError(f"{folder}: still a draft; finish it with `paddle-repros try --save`")
    issue = read_toml(folder / METADATA, Issue)
    if not issue.failure:
        raise InputError(f"{folder / METADATA}: lists no [[failure]], so nothing could be its bug")
    script = read_text(folder / SCRIPT)
    if not script.strip():
        raise InputError(f"{folder / SCRIPT}: empty, so it would pass everywhere")
    if issue.workaround and WORKAROUND_FLAG not in script:
        raise InputError(f"{folder / SCRIPT}: has a workaround, but never reads {WORKAROUND_FLAG}")
    return Repro(folder.name, str(folder), script, issue)


def select(root: Path, typed: Sequence[str] = ()) -> list[Repro]:
    """The named repros under `root`, or all of them."""
    for path in (Path(text) for text in typed if "/" in text and "://" not in text):
        if path.exists() and not path.resolve().is_relative_to(root.resolve()):
            raise InputError(f"{path}: not in {root}; name the folder that holds it with --repros")
    names = list(dict.fromkeys(map(folder_name, typed))) or names_in(root)
    for name in names:
        if not name or not (root / name).is_dir():
            raise InputError(f"{root}: no repro {name!r}{did_you_mean(name, names_in(root))}")
    return [load(root / name) for name in names]

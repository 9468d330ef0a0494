"""Finding repro folders. It needs only the standard library, since noxfile.py calls it."""

import os
import re
from collections.abc import Iterator
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

from paddle_repros.model.errors import InputError
from paddle_repros.storage import paths

METADATA = "issue.toml"
SCRIPT = "repro.py"
DRAFT = "draft.toml"
SHIPPED = "@shipped"
_NEARLY_METADATA = re.compile(r"issues?\.toml(\.txt)?", re.IGNORECASE)
_NEVER_ENTERED = ("__pycache__", "node_modules", "site-packages", ".git")
_OUR_DRAFT = re.compile(r"\..*\.tmp")


class State(Enum):
    REPRO = auto()
    DRAFT = auto()
    BROKEN = auto()
    """It was surely meant as a repro, and must not be skipped in silence."""


class Found(NamedTuple):
    folder: Path
    state: State
    problem: str = ""


def natural(name: str) -> tuple[int, str]:
    return len(name), name


def root_of(folder: str | os.PathLike[str]) -> Path:
    return paths.REPROS if os.fspath(folder) == SHIPPED else Path(folder)


def find(root: Path) -> list[Found]:
    """What is under `root`, at any depth, or `root` itself if it is a repro."""
    if not root.is_dir():
        raise InputError(f"{root}: no such folder of repros")
    return sorted(_walk(root, (), False), key=lambda found: natural(found.folder.name))


def _walk(folder: Path, above: tuple[int, ...], in_repro: bool) -> Iterator[Found]:
    try:
        with os.scandir(folder) as listing:
            entries = {entry.name: entry for entry in listing}
    except OSError as error:
        yield Found(folder, State.BROKEN, error.strerror or "cannot be read")
        return
    own = _classify(folder, set(entries), in_repro)
    if above and ("pyvenv.cfg" in entries or _OUR_DRAFT.fullmatch(folder.name)):
        return
    inside = in_repro or own is not None
    below: list[Found] = []
    for entry in entries.values():
        path = folder / entry.name if entry.is_symlink() or entry.is_dir() else None
        if path is None or entry.name in _NEVER_ENTERED or (inside and entry.is_symlink()):
            continue
        if os.path.isdir(path):
            if (inode := path.stat().st_ino) not in above:
                below += _walk(path, (*above, inode), inside)
        elif not os.path.exists(path) and not entry.name.startswith("."):
            below.append(Found(path, State.BROKEN, "a link that leads nowhere"))
    if above and not (inside or below) and folder.name.startswith("issue-"):
        own = Found(folder, State.BROKEN, f"{METADATA}: No such file")
    yield from [own, *below] if own else below


def _classify(folder: Path, names: set[str], in_repro: bool) -> Found | None:
    if METADATA in names and (SCRIPT in names or not in_repro):
        return Found(folder, State.REPRO)
    if in_repro and SCRIPT not in names:  # it is that repro's data
        return None
    if DRAFT in names:
        return Found(folder, State.DRAFT)
    if nearly := sorted(filter(_NEARLY_METADATA.fullmatch, names)):
        return Found(folder, State.BROKEN, f"rename {nearly[0]} to {METADATA}")
    lacking = SCRIPT in names and not in_repro
    return Found(folder, State.BROKEN, f"{METADATA}: No such file") if lacking else None

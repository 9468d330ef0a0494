"""Telling whether an installed folder is still as it was installed."""

import hashlib
import os
from operator import attrgetter
from pathlib import Path

import msgspec

UNSEALED = "extras"
"""What is added later, with seals of its own."""


class Seal(msgspec.Struct, frozen=True):
    stats: str
    """Of each file's name and time of change, which is quick to read and cannot be set back."""
    contents: str


def _entries(folder: str, skipped: tuple[str, ...]) -> list[os.DirEntry[str]]:
    """Bytecode is left out: Python writes it as it runs, and checks it against its source."""
    with os.scandir(folder) as listing:
        entries = sorted(listing, key=attrgetter("name"))
    found = []
    for entry in entries:
        if entry.is_dir(follow_symlinks=False):
            if entry.name not in skipped:
                found += _entries(entry.path, ("__pycache__",))
        elif not entry.name.endswith(".pyc"):
            found.append(entry)
    return found


def _stats(folder: Path) -> str:
    entries = _entries(str(folder), (UNSEALED, "__pycache__"))
    times = [entry.stat(follow_symlinks=False).st_ctime_ns for entry in entries]
    names = os.fsencode("\0".join(entry.path for entry in entries))
    return hashlib.sha256(names + msgspec.msgpack.encode(times)).hexdigest()


def _contents(folder: Path) -> str:
    digest = hashlib.sha256()
    for entry in _entries(str(folder), (UNSEALED, "__pycache__")):
        digest.update(os.fsencode(os.path.relpath(entry, folder)) + b"\0")
        if entry.is_symlink():
            digest.update(os.fsencode(os.readlink(entry)))
        elif entry.is_file():
            with open(entry, "rb") as file:
                digest.update(hashlib.file_digest(file, "sha256").digest())
            digest.update(b"x" * bool(entry.stat().st_mode & 0o100))
    return digest.hexdigest()


def make(folder: Path) -> Seal:
    return Seal(_stats(folder), _contents(folder))


def check(folder: Path, seal: Seal) -> Seal | None:
    """None if it was changed. A copy, as CI restores one, has new times and so gets a new seal."""
    try:
        if _stats(folder) == seal.stats:
            return seal
        new = make(folder)
    except OSError:
        return None
    return new if new.contents == seal.contents else None

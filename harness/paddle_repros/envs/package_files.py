"""The digest of a Paddle package that may be rebuilt at any time, and the bytecode kept for it."""

import contextlib
import glob
import hashlib
import os
import shutil
from collections.abc import Iterator
from pathlib import Path

import msgspec

from paddle_repros.model.repro import digest_of
from paddle_repros.storage import cache_place
from paddle_repros.storage.locking import locked

_UNREAD = ("__pycache__", "include", ".git")
_Stamp = tuple[int, int, int]


class _Known(msgspec.Struct):
    package: bytes
    files: dict[bytes, tuple[_Stamp, bytes]]


def _root() -> Path:
    return cache_place.cache_dir() / "interpreters"


def home(package: str) -> Path:
    return _root() / digest_of(os.fsencode(package))


def bytecode(package: str) -> Path:
    return home(package) / "bytecode"


def _stamps(top: bytes, under: bytes = b"") -> Iterator[tuple[bytes, _Stamp]]:
    """A time of change cannot be set back, as `cp -p` sets back that of modification."""
    with os.scandir(os.path.join(top, under)) as listing:
        for entry in listing:
            if entry.is_dir():
                if os.fsdecode(entry.name) not in _UNREAD:
                    yield from _stamps(top, under + entry.name + b"/")
            elif entry.is_file() and not entry.name.endswith(b".pyc"):
                status = entry.stat()
                yield under + entry.name, (status.st_ctime_ns, status.st_size, status.st_ino)


def _read(folder: Path) -> _Known | None:
    with contextlib.suppress(OSError, msgspec.DecodeError):
        return msgspec.msgpack.decode((folder / "files").read_bytes(), type=_Known)
    return None


def digest(package: str, ending: bytes = b"") -> str:
    """Of the files with that ending. Only those that have changed since the last time are read."""
    top, folder = os.fsencode(package), home(package)
    with locked(f"package-{folder.name}"):
        known = _read(folder)
        before, files = known.files if known else {}, {}
        for name, stamp in _stamps(top):
            old = before.get(name)
            files[name] = old if old and old[0] == stamp else (stamp, _renewed(package, name))
        if not known:
            _forget_the_removed()
        if files != before:
            folder.mkdir(parents=True, exist_ok=True)
            (folder / "files").write_bytes(msgspec.msgpack.encode(_Known(top, files)))
    hashes = sorted((name, sha256) for name, (_, sha256) in files.items() if name.endswith(ending))
    return hashlib.sha256(msgspec.msgpack.encode(hashes)).hexdigest()


def _renewed(package: str, name: bytes) -> bytes:
    """Its hash. Its bytecode goes: Python misses an edit that keeps the size and the second."""
    path = os.path.join(package, os.fsdecode(name))
    if path.endswith(".py"):
        for stale in glob.glob(glob.escape(f"{bytecode(package)}{path[:-3]}") + ".*.pyc"):
            os.unlink(stale)
    with open(path, "rb") as file:
        return hashlib.file_digest(file, "sha256").digest()


def _forget_the_removed() -> None:
    for folder in _root().glob("*"):
        if (known := _read(folder)) and not os.path.isdir(known.package):
            shutil.rmtree(folder, ignore_errors=True)


def clear() -> None:
    shutil.rmtree(_root(), ignore_errors=True)

"""Locks that hold across processes, and go when their holder does."""

import contextlib
import fcntl
import os
from collections.abc import Iterator
from pathlib import Path

from paddle_repros.storage import cache_place


@contextlib.contextmanager
def locked(name: str, mode: int = fcntl.LOCK_EX) -> Iterator[None]:
    """For something in the cache."""
    path = cache_place.cache_dir() / "locks" / name
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("a") as file:
        fcntl.flock(file, mode)
        yield


@contextlib.contextmanager
def locked_folder(folder: Path, mode: int = fcntl.LOCK_EX) -> Iterator[None]:
    """The lock is on the folder itself, so every user and every cache meets the same one."""
    descriptor = os.open(folder, os.O_RDONLY | os.O_DIRECTORY)
    try:
        fcntl.flock(descriptor, mode)
        yield
    finally:
        os.close(descriptor)

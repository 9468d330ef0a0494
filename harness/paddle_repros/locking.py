"""Named locks that hold across this user's processes, and go when their holder does."""

import contextlib
import fcntl
from collections.abc import Iterator

from paddle_repros import paths


@contextlib.contextmanager
def locked(name: str, mode: int = fcntl.LOCK_EX) -> Iterator[None]:
    path = paths.cache_dir() / "locks" / name
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("a") as file:
        fcntl.flock(file, mode)
        yield

"""What builds answered on this machine, kept in the cache so that they need not be asked again.

Nothing here is the user's: a file that is lost or damaged costs only time.
"""

import contextlib
import functools
import os
import platform
import re
import shutil
import tempfile
import zlib
from pathlib import Path
from typing import TypeVar

import msgspec

from paddle_repros.model.repro import digest_of
from paddle_repros.storage import cache_place, paths

T = TypeVar("T")
_MOST_FILES = {"produced": 1000}
_USUAL_MOST = 12
"""Of each kind."""


@functools.cache
def _machine() -> str:
    """Kernels are chosen by processor, and the agent decides how a run ended."""
    processor = re.findall("^(?:model name|flags).*", Path("/proc/cpuinfo").read_text(), re.M)[:2]
    agent = [path.read_bytes() for path in sorted(paths.AGENT.glob("*.py"))]
    return digest_of((processor, platform.libc_ver(), agent))


@functools.cache
def harness() -> str:
    """For what rests on how a repro is judged."""
    folders = (paths.PACKAGE / name for name in ("execution", "model", "rules"))
    return digest_of([path.read_bytes() for one in folders for path in sorted(one.glob("*.py"))])


def _path(kind: str, label: str) -> Path:
    return cache_place.cache_dir() / "kept" / f"{kind}-{label}-{_machine()}"


def read(kind: str, label: str, shape: type[T]) -> T | None:
    try:
        path = _path(kind, label)
        os.utime(path)
        return msgspec.msgpack.decode(zlib.decompress(path.read_bytes()), type=shape)
    except (OSError, zlib.error, msgspec.DecodeError):
        return None


def write(kind: str, label: str, value: object) -> None:
    with contextlib.suppress(OSError):
        path = _path(kind, label)
        path.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.NamedTemporaryFile(dir=path.parent, prefix=f"{kind}-", delete=False) as draft:
            draft.write(zlib.compress(msgspec.msgpack.encode(value), 1))
        os.replace(draft.name, path)
        most = _MOST_FILES.get(kind, _USUAL_MOST)
        for old in sorted(path.parent.glob(f"{kind}-*"), key=os.path.getmtime)[:-most]:
            old.unlink()


def clear() -> None:
    shutil.rmtree(cache_place.cache_dir() / "kept", ignore_errors=True)

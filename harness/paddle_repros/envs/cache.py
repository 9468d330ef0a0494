"""The per-user cache of installed environments, shared by concurrent runs.

A slot is a folder that counts only once `ready.json` is in it. Users of a slot hold a shared
`flock`, which the kernel drops however they end; eviction needs the exclusive one.
"""

import contextlib
import fcntl
import os
import shutil
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path

import msgspec

from paddle_repros.envs import seal
from paddle_repros.model.errors import Unavailable
from paddle_repros.model.progress import log
from paddle_repros.storage import cache_place
from paddle_repros.storage.cache_place import GB
from paddle_repros.storage.locking import locked, locked_folder

PATIENCE_SECONDS = 120.0
"""How long a build waits for others to let go of their slots before it exceeds the cap."""


class Installed(msgspec.Struct, frozen=True):
    prefix: str
    size: int
    sha256: str
    seal: seal.Seal


class NoRoom(Exception):
    """The cache is full of slots in use, and the caller chose not to wait."""


def check_free_disk(folder: Path, needed: int) -> None:
    free = shutil.disk_usage(folder).free
    if free < needed:
        raise Unavailable(f"{folder} has {free / GB:.1f} GB free; this needs {needed / GB:.1f} GB")


def _root() -> Path:
    return cache_place.cache_dir() / "envs"


def installed(key: str) -> Installed | None:
    try:
        ready = msgspec.json.decode((_root() / key / "ready.json").read_bytes(), type=Installed)
    except (OSError, msgspec.DecodeError):
        return None
    # A prefix holds its own path in many files, so a cache that was moved is no use.
    prefix = Path(ready.prefix)
    return ready if prefix.parent == _root() / key and prefix.is_dir() else None


@contextlib.contextmanager
def use(
    key: str, estimate: int, build: Callable[[Path, Path], str], wait: bool = True
) -> Iterator[Installed]:
    """Hold the slot `key`, filling it first with `build(prefix, scratch)` if it is not ready.

    `build` returns the hash of the Paddle wheel that it installed.
    """
    with locked(f"{key}.use", fcntl.LOCK_SH):
        with locked(f"{key}.build"):
            ready = _intact(key) or _fill(key, estimate, build, wait)
        os.utime(_root() / key)
        yield ready


def _intact(key: str) -> Installed | None:
    ready = installed(key)
    if ready is None:
        return None
    sealed = seal.check(Path(ready.prefix), ready.seal)
    if sealed is None:
        log.warning("%s differs from what was installed; installing it again", ready.prefix)
        return None
    if sealed != ready.seal:
        _mark_ready(key, msgspec.structs.replace(ready, seal=sealed))
    return ready


def _mark_ready(key: str, ready: Installed) -> None:
    draft = _root() / key / "ready.tmp"
    draft.write_bytes(msgspec.json.encode(ready))
    draft.replace(draft.with_suffix(".json"))


def drop_bytecode(prefix: Path) -> None:
    """The one part that a seal leaves out. Python makes it again from the source."""
    for path in list(prefix.rglob("*.pyc")):
        if path.parent.name == "__pycache__" or path.with_suffix(".py").exists():
            path.unlink(missing_ok=True)


@contextlib.contextmanager
def scratch() -> Iterator[Path]:
    """A folder for downloads. Those of runs that were killed go when the next one is made."""
    with contextlib.ExitStack() as stack:
        with locked("scratch"):
            _sweep()
            made = tempfile.TemporaryDirectory(prefix="download-", dir=cache_place.cache_dir())
            folder = Path(stack.enter_context(made))
            stack.enter_context(locked_folder(folder))
        yield folder


def sweep() -> None:
    with locked("scratch"):
        _sweep()


def _sweep() -> None:
    for folder in cache_place.cache_dir().glob("download-" + "[a-z0-9_]" * 8):
        with contextlib.suppress(OSError), locked_folder(folder, fcntl.LOCK_EX | fcntl.LOCK_NB):
            shutil.rmtree(folder)


def is_being_built(key: str) -> bool:
    try:
        with locked(f"{key}.build", fcntl.LOCK_EX | fcntl.LOCK_NB):
            return False
    except BlockingIOError:
        return True


def _fill(key: str, estimate: int, build: Callable[[Path, Path], str], wait: bool) -> Installed:
    slot = _root() / key
    _remove(slot)
    try:
        _reserve(slot, estimate, wait)
        # A new name each time, since an installer may outlive a run that was killed.
        prefix = Path(tempfile.mkdtemp(prefix="p", dir=slot))
        prefix.chmod(0o755)
        # After a failure, other downloads may still be writing there.
        with tempfile.TemporaryDirectory(dir=slot, ignore_cleanup_errors=True) as scratch:
            sha256 = build(prefix, Path(scratch))
        ready = Installed(str(prefix), _disk_use(prefix), sha256, seal.make(prefix))
        _mark_ready(key, ready)
    except BaseException:
        _remove(slot)
        raise
    return ready


def _reserve(slot: Path, estimate: int, wait: bool) -> None:
    """Evict the least recently used slots until `estimate` fits both the cap and the disk."""
    _root().mkdir(parents=True, exist_ok=True)
    deadline = time.monotonic() + PATIENCE_SECONDS
    announced = False
    while True:
        with locked("room"):
            for key in slots():
                if not installed(key) or not _fits(estimate):
                    evict(key)
            if _fits(estimate) or not slots() or time.monotonic() > deadline:
                check_free_disk(_root(), estimate)
                slot.mkdir(exist_ok=True)
                (slot / "reserved").write_text(str(estimate))
                return
        if not wait:
            raise NoRoom
        if not announced:
            log.info("the cache is full of environments in use; waiting for one to finish")
            announced = True
        time.sleep(0.5)


def _fits(estimate: int) -> bool:
    within_cap = sum(map(size, slots())) + estimate <= cache_place.cache_cap()
    return within_cap and shutil.disk_usage(_root()).free >= estimate


def slots() -> list[str]:
    """Every slot, least recently used first. Any other folder there is not ours to remove."""
    used = {}
    for slot in _root().glob("*-" + "[0-9a-f]" * 12):
        with contextlib.suppress(FileNotFoundError):
            used[slot.name] = slot.stat().st_mtime
    return sorted(used, key=used.__getitem__)


def size(key: str) -> int:
    if ready := installed(key):
        return ready.size
    try:
        return int((_root() / key / "reserved").read_text())
    except (OSError, ValueError):
        return 0


def evict(key: str) -> bool:
    """Remove a slot unless it is in use."""
    try:
        with locked(f"{key}.use", fcntl.LOCK_EX | fcntl.LOCK_NB):
            _remove(_root() / key)
    except BlockingIOError:
        return False
    return True


def _remove(slot: Path) -> None:
    (slot / "ready.json").unlink(missing_ok=True)
    shutil.rmtree(slot, ignore_errors=True)


def _disk_use(folder: Path) -> int:
    files = (os.lstat(os.path.join(d, name)) for d, _, names in os.walk(folder) for name in names)
    return sum({file.st_ino: file.st_blocks * 512 for file in files}.values())

"""Listing, preparing, locking and pruning environments."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path

from paddle_repros.envs import building, cache, host, install, package_files, selection
from paddle_repros.envs import matrix as matrices
from paddle_repros.execution.smoke import open_runner
from paddle_repros.model.build import Build, Env
from paddle_repros.model.errors import Unavailable
from paddle_repros.model.repro import Device
from paddle_repros.model.versions import series
from paddle_repros.storage import cache_place, kept
from paddle_repros.storage.files import check_writable, write_text


@dataclass(frozen=True)
class Entry:
    env: Env
    locked: bool
    size: int | None
    """None if it is not installed."""


@dataclass(frozen=True)
class Inventory:
    entries: list[Entry]
    cache: Path
    used: int
    cap: int


def inventory(matrix: str | None = None) -> Inventory:
    entries = []
    for listed in (matrices.read(matrix) if matrix else matrices.shipped()).values():
        locked = matrices.is_locked(listed)
        ready = cache.installed(install.cache_key(matrices.with_lock(listed))) if locked else None
        entries.append(Entry(listed.env, locked, ready.size if ready else None))
    used = sum(map(cache.size, cache.slots()))
    return Inventory(entries, cache_place.cache_dir(), used, cache_place.cache_cap())


def prepare(choice: selection.Choice) -> Iterator[tuple[Env, Build | Unavailable]]:
    """Install and smoke-test each in turn, so that later runs need no network."""
    with selection.resolved(selection.choose(choice)) as envs:
        for env in envs:
            try:
                with open_runner(env) as (_, build):
                    yield env, build
            except Unavailable as error:
                yield env, error


def doctor(matrix: str | None, names: Sequence[str]) -> dict[str, list[host.Check]]:
    """By default, for each environment of `reported` that needs a GPU."""
    envs = selection.choose(selection.Choice(matrix or (None if names else "reported"), names))
    return {
        env.name: host.check(env) for env in envs if matrix or names or env.device == Device.GPU
    }


def lock(matrix: str | None, names: Sequence[str], force: bool) -> Iterator[tuple[Path, bool]]:
    """Each lock, and whether it had to be made."""
    chosen = matrices.choose(matrix, names) if matrix or names else matrices.shipped().values()
    for path, listed in {
        one.lock_path: one for one in chosen if one.env.package and not one.env.latest
    }.items():
        needed = force or not matrices.is_locked(listed)
        if needed:
            check_writable(path)
            write_text(path, building.lock_text(listed.env))
        yield path, needed


def prune(keep_gb: float = 0) -> dict[str, bool]:
    """Each environment that had to go, and whether it could: one in use is kept."""
    cache.sweep()
    if not keep_gb:
        kept.clear()
        package_files.clear()
    removed = {}
    for key in cache.slots():
        if not keep_gb or sum(map(cache.size, cache.slots())) > keep_gb * cache_place.GB:
            removed[key] = cache.evict(key)
    return removed


def groups(matrix: str | None = None, nightly: bool = False) -> list[list[str]]:
    """The names in each series of releases, oldest first."""
    names = list(matrices.read(matrix or "releases")) if matrix or not nightly else []
    required, optional = matrices.of_a_night()
    names += [name for name in (*required, *optional) if nightly and name not in names]
    return [list(group) for _, group in groupby(names, series)]

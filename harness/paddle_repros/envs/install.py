"""Holding an environment's installation in the cache."""

import contextlib
import functools
from collections.abc import Iterator
from pathlib import Path

from paddle_repros.envs import cache
from paddle_repros.model.build import Env
from paddle_repros.model.errors import Unavailable

_UNPACKED_PER_MB = 4_500_000
"""Bytes on disk, at most, for each MB downloaded."""
_UNLOCKED_MB = 600


def cache_key(env: Env) -> str:
    return f"{env.version or 'wheel'}-{env.contents}"


def estimate(env: Env) -> int:
    return (env.lock.download_mb if env.lock else _UNLOCKED_MB) * _UNPACKED_PER_MB


@contextlib.contextmanager
def use(env: Env, wait: bool = True) -> Iterator[cache.Installed]:
    """Hold `env`'s installation, making it first if need be."""
    with contextlib.ExitStack() as stack:
        try:
            slot = cache.use(cache_key(env), estimate(env), functools.partial(_build, env), wait)
            ready = stack.enter_context(slot)
        except OSError as error:
            raise Unavailable(f"cannot set it up: {error}") from None
        yield ready


def _build(env: Env, prefix: Path, scratch: Path) -> str:
    # py-rattler and requests take 60 ms to import, and a cached environment needs neither.
    from paddle_repros.envs import building

    return building.build(env, prefix, scratch)

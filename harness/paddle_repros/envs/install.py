"""Installing an environment into the cache, and making its lock."""

import contextlib
import functools
import os
import shutil
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path

from packaging.utils import canonicalize_name

from paddle_repros import paths
from paddle_repros.core.builds import Env, Lock
from paddle_repros.core.metadata import digest_of
from paddle_repros.envs import cache
from paddle_repros.envs.backend import check_platform
from paddle_repros.envs.download import download, file_name, is_url, sha256_of
from paddle_repros.errors import Unavailable
from paddle_repros.locking import locked
from paddle_repros.progress import step

_UNPACKED_PER_MB = 4_500_000
"""Bytes on disk, at most, for each MB downloaded."""
_UNLOCKED_MB = 600


def cache_key(env: Env) -> str:
    return f"{env.version or 'wheel'}-{env.contents}"


@contextlib.contextmanager
def use(env: Env, wait: bool = True) -> Iterator[cache.Installed]:
    """Hold `env`'s installation, making it first if need be."""
    estimate = (env.lock.download_mb if env.lock else _UNLOCKED_MB) * _UNPACKED_PER_MB
    with contextlib.ExitStack() as stack:
        try:
            slot = cache.use(cache_key(env), estimate, functools.partial(_build, env), wait)
            ready = stack.enter_context(slot)
        except OSError as error:
            raise Unavailable(f"cannot set it up: {error}") from None
        yield ready


def _build(env: Env, prefix: Path, scratch: Path) -> str:
    from paddle_repros.envs import conda, wheels

    wheel = None if env.lock else _checked_wheel(env, scratch)
    with step(f"{env.name}: installing Python {env.python} and native libraries"):
        conda.install(
            env.lock.conda if env.lock else conda.solve(env)[0], prefix, scratch / "conda"
        )
    with step(f"{env.name}: installing {env.package or file_name(str(wheel))}"):
        if env.lock:
            wheels.install_locked(env, env.lock.pip, prefix, scratch)
        else:
            wheels.install_unlocked(env, [str(wheel), "setuptools", *env.pip], prefix, scratch)
    if env.glibc:
        conda.use_own_glibc(prefix)
    if env.lock:
        project = canonicalize_name(str(env.package).partition("==")[0])
        return next(h[0] for pin, h in env.lock.pip.items() if pin.startswith(f"{project}=="))
    return sha256_of(Path(str(wheel)))


def _checked_wheel(env: Env, scratch: Path) -> Path:
    import zipfile

    source = env.fetched if env.fetched and os.path.exists(env.fetched) else str(env.wheel)
    wheel = download(source, scratch) if is_url(source) else Path(source)
    if env.sha256 and (found := sha256_of(wheel)) != env.sha256:
        raise Unavailable(f"{wheel.name} has the hash {found}, not {env.sha256}")
    if not zipfile.is_zipfile(wheel):
        raise Unavailable(f"{wheel.name} is cut short, or is not a wheel")
    return wheel


def extra_packages(env: Env, prefix: Path, packages: Sequence[str]) -> Path:
    """A folder that holds one repro's `packages`, so that no other repro sees them."""
    name = digest_of(sorted(packages))
    target = prefix / "extras" / name
    with locked(f"extras-{name}"):
        if not target.exists():
            from paddle_repros.envs import wheels

            with (
                step(f"{env.name}: installing {', '.join(packages)}"),
                tempfile.TemporaryDirectory(dir=prefix) as scratch,
            ):
                draft = Path(scratch, "target")
                wheels.install_unlocked(env, packages, prefix, Path(scratch), draft)
                target.parent.mkdir(exist_ok=True)
                shutil.move(draft, target)
    return target


def make_lock(env: Env) -> Lock:
    """Resolve `env` anew. Old source packages can only be read by their own Python."""
    from paddle_repros.envs import conda, wheels

    check_platform()
    paths.cache_dir().mkdir(parents=True, exist_ok=True)
    with step(f"{env.name}: resolving"), tempfile.TemporaryDirectory(dir=paths.cache_dir()) as tmp:
        prefix, scratch = Path(tmp, "prefix"), Path(tmp)
        native, native_size = conda.solve(env)
        interpreter = {path: sha for path, sha in native.items() if "/cud" not in path}
        conda.install(interpreter, prefix, scratch / "conda")
        pins, size = wheels.resolve(env, prefix, scratch)
    return Lock(env.recipe, (native_size + size) >> 20, native, pins)


def lock_text(lock: Lock) -> str:
    import msgspec
    import tomlkit

    return "# Written by `paddle-repros envs lock`.\n" + tomlkit.dumps(msgspec.to_builtins(lock))

"""Making an environment, or its lock, from what the network has."""

import zipfile
from pathlib import Path

import msgspec
import tomlkit

from paddle_repros.envs import cache, conda, wheels
from paddle_repros.envs.addresses import file_name, is_url, sha256_of
from paddle_repros.envs.backends.base import check_platform
from paddle_repros.envs.download import download
from paddle_repros.model.build import Env, Lock
from paddle_repros.model.errors import Unavailable
from paddle_repros.model.progress import step


def build(env: Env, prefix: Path, scratch: Path) -> str:
    """Install `env`, and return the hash of its Paddle wheel."""
    wheel = None if env.lock else _checked_wheel(env, scratch)
    python = prefix / "bin/python"
    with step(f"{env.name}: installing Python {env.python} and native libraries"):
        conda.install(
            env.lock.conda if env.lock else conda.solve(env)[0], prefix, scratch / "conda"
        )
    with step(f"{env.name}: installing {env.package or file_name(str(wheel))}"):
        if env.lock:
            wheels.install_locked(env, env.lock.pip, python, scratch)
        else:
            wheels.install_unlocked(env, [str(wheel), "setuptools", *env.pip], python, scratch)
    if env.glibc:
        conda.use_own_glibc(prefix)
    if wheel:
        _check_hash(env, wheel)  # a build may have written it again meanwhile
    return str(env.wheel_sha256)


def _checked_wheel(env: Env, scratch: Path) -> Path:
    source = env.fetched if env.fetched and Path(env.fetched).exists() else str(env.wheel)
    wheel = download(source, scratch) if is_url(source) else Path(source)
    _check_hash(env, wheel)
    if not zipfile.is_zipfile(wheel):
        raise Unavailable(f"{wheel.name} is cut short, or is not a wheel")
    return wheel


def _check_hash(env: Env, wheel: Path) -> None:
    if (found := sha256_of(wheel)) != env.wheel_sha256:
        raise Unavailable(f"{wheel.name} has the hash {found}, not {env.wheel_sha256}")


def lock(env: Env) -> Lock:
    """Resolve `env` anew. Old source packages can only be read by their own Python."""
    check_platform()
    with step(f"{env.name}: resolving"), cache.scratch() as scratch:
        prefix = scratch / "prefix"
        native, native_size = conda.solve(env)
        interpreter = {path: sha for path, sha in native.items() if "/cud" not in path}
        conda.install(interpreter, prefix, scratch / "conda")
        pins, size = wheels.resolve(env, prefix / "bin/python", scratch)
    return Lock(env.recipe, (native_size + size) >> 20, native, pins)


def lock_text(env: Env) -> str:
    return "# Written by `paddle-repros envs lock`.\n" + tomlkit.dumps(
        msgspec.to_builtins(lock(env))
    )

"""One repro's `packages`, installed in a folder of their own so that no other repro sees them."""

import contextlib
import shutil
import tempfile
from pathlib import Path
from typing import NamedTuple

import msgspec

from paddle_repros.envs import seal
from paddle_repros.model.build import Env
from paddle_repros.model.progress import step
from paddle_repros.model.repro import Repro, digest_of
from paddle_repros.storage.locking import locked


class Installation(NamedTuple):
    python: Path
    distributions: list[str]
    """Those that it has, as `name-version`."""
    extras: Path
    """A folder of ours, for what repros add."""

    @classmethod
    def at(cls, prefix: Path) -> "Installation":
        found = [path.stem for path in prefix.glob("lib/*/site-packages/*.dist-info")]
        return cls(prefix / "bin/python", found, prefix / seal.UNSEALED)


class Extras:
    """For as long as `stack` holds the environment."""

    def __init__(self, env: Env, base: Installation, stack: contextlib.ExitStack) -> None:
        self._env, self._base, self._stack = env, base, stack
        self._home = base.extras
        self._ready: dict[str, Path] = {}

    def __call__(self, repro: Repro) -> Path:
        key = digest_of((sorted(repro.issue.packages), repro.reach, repro.floating))
        if key not in self._ready:
            self._home.mkdir(parents=True, exist_ok=True)
            self._ready[key] = self._for_now(repro) if repro.floating else self._kept(repro, key)
        return self._ready[key]

    def _for_now(self, repro: Repro) -> Path:
        target = Path(self._stack.enter_context(tempfile.TemporaryDirectory(dir=self._home)))
        target.chmod(0o755)
        self._install(repro, target)
        return target

    def _kept(self, repro: Repro, key: str) -> Path:
        target, stamp = self._home / key, self._home / f"{key}.seal"
        with locked(f"extras-{key}"):
            with contextlib.suppress(OSError, msgspec.DecodeError):
                if seal.check(target, msgspec.json.decode(stamp.read_bytes(), type=seal.Seal)):
                    return target
            shutil.rmtree(target, ignore_errors=True)
            self._install(repro, target)
            stamp.write_bytes(msgspec.json.encode(seal.make(target)))
        return target

    def _install(self, repro: Repro, target: Path) -> None:
        packages = repro.issue.packages
        with (
            step(f"{self._env.name}: installing {', '.join(packages)}"),
            tempfile.TemporaryDirectory(dir=self._home) as scratch,
        ):
            from paddle_repros.envs import wheels  # few runs need it, and uv takes 5 ms to import

            python, held, _ = self._base
            wheels.install_beside(self._env, packages, python, held, Path(scratch), target)

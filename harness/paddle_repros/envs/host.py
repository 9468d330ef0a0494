"""What this machine lacks for an environment, and what to do about it. Nothing is fetched."""

import contextlib
import shutil
import subprocess
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from paddle_repros.envs import cache, install
from paddle_repros.model.build import Env
from paddle_repros.model.repro import Device
from paddle_repros.model.versions import release
from paddle_repros.storage import cache_place

_TOOLKIT = "install the NVIDIA Container Toolkit, then `nvidia-ctk runtime configure`"
_IMAGE_BYTES = 10 * cache_place.GB


class Cuda(NamedTuple):
    since: str
    driver: str
    oldest_card: float
    newest_card: float


_CUDAS = [
    Cuda("9.0", "384.81", 3.0, 7.0),
    Cuda("9.2", "396.26", 3.0, 7.0),
    Cuda("10.0", "410.48", 3.0, 7.5),
    Cuda("10.1", "418.39", 3.0, 7.5),
    Cuda("10.2", "440.33", 3.0, 7.5),
    Cuda("11.0", "450.36", 3.5, 8.0),
    Cuda("11.1", "450.80", 3.5, 8.9),
    Cuda("11.8", "450.80", 3.5, 9.0),
    Cuda("12.0", "525.60", 5.0, 9.0),
    Cuda("12.8", "525.60", 5.0, 12.1),
    Cuda("13.0", "580.65", 7.5, 12.1),
]


class Check(NamedTuple):
    what: str
    found: str
    remedy: str = ""
    """Empty if all is well."""


class Card(NamedTuple):
    name: str
    driver: str
    capability: float | None


def check(env: Env) -> list[Check]:
    found = list(_engine(env.device == Device.GPU)) if env.image or env.base_image else []
    found += fit(env, card()) if env.device == Device.GPU else []
    return [*found, _disk(env)]


def lacking(env: Env) -> str:
    return "; ".join(f"{one.found} ({one.remedy})" for one in check(env) if one.remedy)


def _engine(gpu: bool) -> Iterator[Check]:
    import docker  # it takes 60 ms to import

    runtimes: dict[str, object] = {}
    try:
        with contextlib.closing(docker.from_env(timeout=20)) as client:
            about = client.info()
    except (docker.errors.DockerException, OSError) as error:
        denied = "Permission denied" in str(error)
        remedy = "join the docker group" if denied else "install and start it, or set DOCKER_HOST"
        yield Check("engine", f"no Docker engine{' that you may use' * denied}", remedy)
    else:
        runtimes = about.get("Runtimes") or {}
        yield Check("engine", f"Docker {about.get('ServerVersion')}")
    if gpu and ("nvidia" in runtimes or shutil.which("nvidia-container-runtime-hook")):
        yield Check("NVIDIA runtime", "installed")
    elif gpu:
        yield Check("NVIDIA runtime", "no NVIDIA runtime for Docker", _TOOLKIT)


def card() -> Card | None:
    """The first, which a run takes. A driver from before 2022 cannot tell its capability."""
    for fields in ("name,driver_version,compute_cap", "name,driver_version"):
        command = ["nvidia-smi", f"--query-gpu={fields}", "--format=csv,noheader"]
        with contextlib.suppress(OSError, subprocess.SubprocessError, ValueError):
            said = subprocess.run(command, capture_output=True, text=True, check=True, timeout=30)
            name, driver, *rest = said.stdout.partition("\n")[0].split(", ")
            return Card(name, driver, float(rest[0]) if rest else None)
    return None


def fit(env: Env, found: Card | None) -> Iterator[Check]:
    cuda = next(
        (c for c in _CUDAS[::-1] if env.cuda and release(c.since) <= release(env.cuda)), None
    )
    if found is None:
        wanted = f" {cuda.driver} or later" if cuda else ""
        yield Check(
            "driver", "no GPU that nvidia-smi can see", f"install a card and driver{wanted}"
        )
        return
    old = cuda and release(found.driver) < release(cuda.driver)
    remedy = f"CUDA {env.cuda} needs {cuda.driver} or later" if cuda and old else ""
    yield Check("driver", f"driver {found.driver}", remedy)
    oldest, newest = (cuda.oldest_card, cuda.newest_card) if cuda else (0, 99)
    newest = min(newest, env.max_capability or newest)
    unfit = found.capability is not None and not oldest <= found.capability <= newest
    remedy = f"this build runs on {oldest} to {newest}; use another card or environment" * unfit
    yield Check("card", f"{found.name}, compute capability {found.capability or 'unknown'}", remedy)


def _disk(env: Env) -> Check:
    folder = next(
        p for p in (cache_place.cache_dir(), *cache_place.cache_dir().parents) if p.exists()
    )
    held = env.interpreter or (env.lock and cache.installed(install.cache_key(env)))
    needed = 0 if held else _IMAGE_BYTES if env.image else install.estimate(env)
    free = shutil.disk_usage(Path("/") if env.image else folder).free
    remedy = f"free {(needed - free) / cache_place.GB:.1f} GB more" * (free < needed)
    return Check("disk", f"{free / cache_place.GB:.0f} GB of disk free", remedy)

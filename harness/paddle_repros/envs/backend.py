"""The small interface behind which local and container environments look the same."""

import contextlib
import platform
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from paddle_repros import paths
from paddle_repros.core.builds import Env
from paddle_repros.errors import Unavailable

SUPERVISOR = paths.AGENT / "agent_supervisor.py"
SYSTEM_PATH = "/usr/local/bin:/usr/bin:/bin"


class Channel(Protocol):
    """The standard streams of a running agent."""

    def send(self, data: bytes) -> None: ...

    def receive(self, seconds: float) -> bytes:
        """Some of its output; empty if it has ended, or stayed silent for `seconds`."""

    def close(self) -> str:
        """End the agent and everything it started. Returns what it wrote to standard error."""


@dataclass(frozen=True)
class Place:
    """An environment that is held ready."""

    start_agent: Callable[[], Channel]
    sha256: str
    install_extras: Callable[[Sequence[str]], Path]


def agent_variables(env: Env, prefix: Path | None) -> dict[str, str]:
    variables = {"REPRO_DEVICE": env.device, "PYTHONNOUSERSITE": "1"}
    if env.device == "cpu":
        variables["CUDA_VISIBLE_DEVICES"] = ""
    if prefix:
        variables["PATH"] = f"{prefix / 'bin'}:{SYSTEM_PATH}"
        variables["LD_LIBRARY_PATH"] = str(prefix / "lib")
    return variables


@contextlib.contextmanager
def enter(env: Env) -> Iterator[Place]:
    if env.problem:
        raise Unavailable(env.problem)
    check_platform()
    if env.image or env.base_image:
        from paddle_repros.envs.container import enter as enter_it
    else:
        from paddle_repros.envs.local import enter as enter_it
    with enter_it(env) as place:
        yield place


def check_platform() -> None:
    here = f"{platform.system()} {platform.machine()}"
    if here != "Linux x86_64":
        raise Unavailable(f"unsupported platform: these builds need Linux x86_64, not {here}")


def check_gpu_driver() -> None:
    if not any(Path(device).exists() for device in ("/dev/nvidiactl", "/dev/dxg")):
        raise Unavailable("no GPU: this machine has no NVIDIA driver")

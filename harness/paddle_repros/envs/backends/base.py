"""The small interface behind which local and container environments look the same."""

import platform
import signal
import subprocess
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from paddle_repros.envs.tools import SYSTEM_PATH
from paddle_repros.model.build import Env
from paddle_repros.model.errors import Unavailable
from paddle_repros.model.repro import Device, Repro
from paddle_repros.storage import paths

START = paths.AGENT / "start.py"


class HostLacks(Unavailable):
    """An engine or a GPU. It may lack more than the one thing that was met first."""


class Channel(Protocol):
    """The standard streams of a running agent."""

    def send(self, data: bytes) -> None: ...

    def receive(self, seconds: float) -> bytes | None:
        """Some of its output: empty if it has ended, and None if it stayed silent for `seconds`."""

    def close(self) -> str:
        """End the agent and everything it started. Returns what it wrote to standard error."""


@dataclass(frozen=True)
class Place:
    """An environment that is held ready."""

    start_agent: Callable[[], Channel]
    sha256: str
    install_extras: Callable[[Repro], Path]
    in_foreground: Callable[[Path], int]
    """Carry out the order in that file, on the caller's terminal. Gives the exit status."""
    surroundings: str = ""
    """What else is part of the build, such as the image under it."""
    prefix: Path | None = None
    """Its installation in the cache."""


def agent_variables(env: Env, prefix: Path | None) -> dict[str, str]:
    variables = {"REPRO_DEVICE": env.device.value, "PYTHONNOUSERSITE": "1"}
    if env.device == Device.CPU:
        variables["CUDA_VISIBLE_DEVICES"] = ""
    if prefix:
        variables["PATH"] = f"{prefix / 'bin'}:{SYSTEM_PATH}"
        variables["LD_LIBRARY_PATH"] = str(prefix / "lib")
    return variables


def wait_for(command: list[str], variables: dict[str, str] | None = None) -> int:
    """Ctrl-C belongs to the debugger or the shell in the foreground."""
    with subprocess.Popen(command, env=variables) as process:
        ours = signal.signal(signal.SIGINT, signal.SIG_IGN)
        try:
            return process.wait()
        finally:
            signal.signal(signal.SIGINT, ours)
            process.terminate()


def check_platform() -> None:
    here = f"{platform.system()} {platform.machine()}"
    if here != "Linux x86_64":
        raise Unavailable(f"unsupported platform: these builds need Linux x86_64, not {here}")


def check_gpu_driver() -> None:
    if not any(Path(device).exists() for device in ("/dev/nvidiactl", "/dev/dxg")):
        raise HostLacks("no GPU: this machine has no NVIDIA driver")

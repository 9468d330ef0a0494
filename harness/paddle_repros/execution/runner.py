"""Sending scripts to one environment's agent."""

import contextlib
import os
import threading
import time
from collections.abc import Sequence
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from paddle_repros.envs.backends.base import Channel, Place
from paddle_repros.model.errors import Unavailable
from paddle_repros.model.observation import Ending, Observation
from paddle_repros.model.repro import WORKAROUND_FLAG, Repro
from paddle_repros.rules.forking import Opening
from paddle_repros.rules.judging import counted

_AGENT_GRACE_SECONDS = 700
"""Beyond every allowance that the agent itself makes, so that only a stuck agent meets it."""
EVERY_FILE = "*"
"""To collect a whole folder, as JSON: its files, or why there are none."""


class Cancelled(Exception):
    """The run was interrupted, so what was under way has no result."""


class Script(NamedTuple):
    repro: Repro
    args: tuple[str, ...] = ()

    @classmethod
    def of(cls, repro: Repro, workaround: bool) -> "Script":
        return cls(repro, (WORKAROUND_FLAG,) if workaround else ())


class Ran(NamedTuple):
    seen: list[Observation]
    """One for each script."""
    left_in: str | None = None
    """The imports and mode of a fork that left without shutting down; None if it did."""
    collected: str = ""


class _Answer(msgspec.Struct):
    scripts: list[list[Observation]]
    paddles: list[str]
    left_in: str | None
    output: str
    seconds: float
    forked: bool
    collected: str


class Runner:
    """Starts another agent if one is lost."""

    def __init__(self, place: Place, stop: threading.Event | None = None) -> None:
        self.paddle: str | None = None
        """The file that the build's `import paddle` loads, once the smoke test has found it."""
        self._place = place
        self._stop = stop or threading.Event()
        self._channel: Channel | None = None

    def observe(self, script: Script, opening: Opening | None) -> Observation:
        """Run one script to the end of its own shutdown. With no opening, in a new interpreter."""
        return self.run([script], opening).seen[0]

    def run(
        self,
        scripts: Sequence[Script],
        opening: Opening | None,
        *,
        timeout: float | None = None,
        may_leave: bool = False,
        collect: str | None = None,
    ) -> Ran:
        """Run `scripts` in one process, under the first one's variables and limits.

        `collect` names a text file that the first writes in its folder, and that is brought back.
        """
        first = scripts[0].repro
        timeout = timeout or first.issue.timeout
        job = {
            "scripts": [as_sent(script) for script in scripts],
            "env": variables_of(first, self._place),
            "timeout": timeout,
            "memory": first.issue.memory_mb << 20,
            "opening": opening,
            "may_leave": may_leave,
            "collect": collect,
        }
        line = self._ask(msgspec.json.encode(job), timeout * 10 + _AGENT_GRACE_SECONDS)
        if line is None:
            lost = Observation(Ending.STOPPED, message="the agent was lost", output=self.close())
            return Ran([lost] * len(scripts))
        answer = msgspec.json.decode(line, type=_Answer)
        if self.paddle and (others := set(answer.paddles) - {self.paddle}):
            raise Unavailable(f"it imported another Paddle than the build: {min(others)}")
        whole = {"output": answer.output, "seconds": answer.seconds, "forked": answer.forked}
        each = zip(scripts, answer.scripts, strict=True)
        seen = [replace(counted(e, script.repro.issue.provoked), **whole) for script, e in each]
        return Ran(seen, answer.left_in, answer.collected)

    def _ask(self, job: bytes, seconds: float) -> bytes | None:
        self._channel = self._channel or self._place.start_agent()
        answer, deadline = bytearray(), time.monotonic() + seconds
        with contextlib.suppress(OSError):
            self._channel.send(job + b"\n")
            while not answer.endswith(b"\n") and time.monotonic() < deadline:
                chunk = self._channel.receive(0.2)
                if self._stop.is_set():
                    raise Cancelled
                if chunk == b"":
                    break
                answer += chunk or b""
        return bytes(answer) if answer.endswith(b"\n") else None

    def close(self) -> str:
        channel, self._channel = self._channel, None
        return channel.close() if channel else ""


def variables_of(repro: Repro, place: Place) -> dict[str, str]:
    variables = dict(repro.issue.env)
    if repro.issue.packages:
        search = [str(place.install_extras(repro)), variables.get("PYTHONPATH")]
        variables["PYTHONPATH"] = os.pathsep.join(filter(None, search))
    return variables


def as_sent(script: Script) -> dict[str, object]:
    return {"source": script.repro.script, "files": script.repro.files, "args": script.args}

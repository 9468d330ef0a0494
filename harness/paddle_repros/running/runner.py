"""Running scripts in one environment, on either back end."""

import contextlib
import os
from collections.abc import Iterator, Mapping, Sequence

import msgspec

from paddle_repros import paths
from paddle_repros.core.builds import Build, Env
from paddle_repros.core.forking import Start, how_to_start
from paddle_repros.core.metadata import MEMORY_MB
from paddle_repros.core.observation import Observation
from paddle_repros.core.versions import NEWEST, is_final, release
from paddle_repros.envs import backend
from paddle_repros.errors import Unavailable

_AGENT_GRACE_SECONDS = 700
"""Beyond every allowance that the agent itself makes, so that only a stuck agent meets it."""


class Runner:
    """Sends scripts to an environment's agent, and starts another agent if that one is lost."""

    def __init__(self, place: backend.Place, fork: bool) -> None:
        self._place = place
        self._fork = fork
        self._channel: backend.Channel | None = None

    def observe(
        self,
        script: str,
        *,
        timeout: float = 30,
        args: Sequence[str] = (),
        env: Mapping[str, str] | None = None,
        packages: Sequence[str] = (),
        fresh: bool = False,
        memory_mb: int = MEMORY_MB,
    ) -> Observation:
        variables = dict(env or {})
        if packages:
            extras = [str(self._place.install_extras(packages)), variables.get("PYTHONPATH")]
            variables["PYTHONPATH"] = os.pathsep.join(filter(None, extras))
        start = how_to_start(script) if self._fork and not (fresh or variables) else Start()
        job = {"script": script, "args": args, "env": variables, "timeout": timeout}
        job |= {"memory": memory_mb << 20, **start._asdict()}
        self._channel = self._channel or self._place.start_agent()
        answer = bytearray()
        with contextlib.suppress(OSError):
            self._channel.send(msgspec.json.encode(job) + b"\n")
            while not answer.endswith(b"\n"):
                if not (chunk := self._channel.receive(timeout * 10 + _AGENT_GRACE_SECONDS)):
                    break
                answer += chunk
        if answer.endswith(b"\n"):
            return msgspec.json.decode(answer, type=Observation)
        return Observation("stopped", message="the agent was lost", output=self.close())

    def close(self) -> str:
        channel, self._channel = self._channel, None
        return channel.close() if channel else ""


class _Smoke(Build, frozen=True):
    reports: str = ""


def smoke_test(runner: Runner, env: Env, sha256: str) -> Build:
    script = (paths.AGENT / "agent_smoke.py").read_text()
    seen = runner.observe(script, timeout=120, args=[str(env.max_capability or "inf")])
    if seen.ending != "finished":
        tail = "" if seen.ending == "exception" else f": {seen.output.strip()[-300:]}"
        raise Unavailable(f"it failed its smoke test: {seen}{tail}")
    line = seen.output.rpartition("\nBUILD ")[2].partition("\n")[0]
    found = msgspec.json.decode(line, type=_Smoke)
    _check_identity(env, found)
    return Build(found.package, found.version, found.python, found.commit, sha256, found.gpu)


def _check_identity(env: Env, found: _Smoke) -> None:
    claims = [found.version]
    # A nightly's module may name any version, and some releases' modules say 0.0.0.
    if is_final(found.version) and release(found.reports) != NEWEST:
        claims.append(found.reports)
    wanted = env.version or found.version
    for claim in claims:
        if release(claim) != release(wanted):
            raise Unavailable(f"it should be Paddle {wanted}, but {claim} was imported")


@contextlib.contextmanager
def open_runner(env: Env, fresh: bool = False) -> Iterator[tuple[Runner, Build]]:
    """A runner for `env`, which has just passed its smoke test. Raises Unavailable otherwise."""
    with backend.enter(env) as place:
        # CUDA does not survive a fork.
        runner = Runner(place, fork=not fresh and env.device == "cpu")
        with contextlib.closing(runner):
            yield runner, smoke_test(runner, env, place.sha256)

"""A plan of cells, and running them one at a time with one environment open."""

import contextlib
from collections.abc import Iterator

import msgspec
from msgspec.structs import replace

from paddle_repros.core.builds import Build, Env
from paddle_repros.core.judging import judge
from paddle_repros.core.metadata import WORKAROUND_FLAG, Repro
from paddle_repros.core.observation import Observation
from paddle_repros.core.outcomes import Outcome, Result, expected_outcome
from paddle_repros.errors import Unavailable
from paddle_repros.running.runner import Runner, open_runner


class Plan(msgspec.Struct, frozen=True):
    """All that a worker needs, so that it need not share a disk with the controller."""

    repros: list[Repro]
    envs: list[Env]
    fresh: bool = False
    repeat: int = 1
    only: frozenset[tuple[str, str]] | None = None
    """(repro, environment) names, when not every pair is wanted."""

    def cells(self) -> Iterator[tuple[Repro, Env]]:
        """By environment; within one, declared hangs come first so that none is left for last."""
        repros = sorted(self.repros, key=lambda r: not any(f.hang for f in r.issue.failure))
        for env in self.envs:
            for repro in repros:
                if self.only is None or (repro.name, env.name) in self.only:
                    yield repro, env


def unrun(repro: Repro, env: Env, version: str | None = None) -> Result:
    """What is known of a cell before it runs."""
    expected = expected_outcome(repro.issue, version or env.version, env.device)
    outcome = expected if expected == Outcome.NOT_APPLICABLE else Outcome.NOT_RUN
    return Result(repro.name, env.name, outcome, expected)


def run_on(runner: Runner, build: Build, repro: Repro, env: Env, repeat: int = 1) -> Result:
    issue = repro.issue
    blank = replace(unrun(repro, env, build.version), build=build)
    if blank.outcome == Outcome.NOT_APPLICABLE:
        return blank

    def observe(fresh: bool, workaround: bool) -> Observation:
        return runner.observe(
            repro.script,
            timeout=issue.timeout,
            args=[WORKAROUND_FLAG] if workaround else [],
            env=issue.env,
            packages=issue.packages,
            memory_mb=issue.memory_mb,
            fresh=fresh,
        )

    blank = replace(blank, script_digest=repro.digest, env_digest=env.digest)
    return judge(blank, issue, build.version, observe, repeat)


class Worker:
    """Keeps the last environment open, since the next cell is likely to want it."""

    def __init__(self, fresh: bool = False, repeat: int = 1) -> None:
        self._fresh = fresh
        self._repeat = repeat
        self._stack = contextlib.ExitStack()
        self._open: dict[str, tuple[Runner, Build]] = {}
        self._unavailable: dict[str, str] = {}

    def run(self, repro: Repro, env: Env) -> Result:
        blank = unrun(repro, env)
        if blank.outcome == Outcome.NOT_APPLICABLE:
            return blank
        try:
            return run_on(*self.enter(env), repro, env, self._repeat)
        except (Unavailable, OSError) as error:
            return replace(blank, outcome=Outcome.UNAVAILABLE, seen=str(error))

    def enter(self, env: Env) -> tuple[Runner, Build]:
        if env.name not in self._open and env.name not in self._unavailable:
            self.close()
            try:
                self._open[env.name] = self._stack.enter_context(open_runner(env, self._fresh))
            except Unavailable as error:
                self._unavailable[env.name] = str(error)
        if env.name in self._unavailable:
            raise Unavailable(self._unavailable[env.name])
        return self._open[env.name]

    def close(self) -> None:
        self._open.clear()
        self._stack.close()

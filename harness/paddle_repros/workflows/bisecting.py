"""Bisecting one repro over real builds."""

import contextlib
import os
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

from paddle_repros.envs import selection, supplied
from paddle_repros.execution.plan import Plan
from paddle_repros.execution.session import run_plan
from paddle_repros.model.build import Env
from paddle_repros.model.errors import Exit, InputError
from paddle_repros.model.progress import log
from paddle_repros.model.repro import Repro
from paddle_repros.model.result import Evidence, Result
from paddle_repros.model.versions import release
from paddle_repros.rules.bisection import find_boundary
from paddle_repros.rules.judging import bug_in
from paddle_repros.rules.timeline import stretches
from paddle_repros.storage.files import read_text
from paddle_repros.storage.suite import Suite, listed
from paddle_repros.workflows.running import Location, Locations, Names


@dataclass(frozen=True)
class Boundary:
    before: Result
    after: Result
    introduced: bool
    between: list[str]
    """Builds that gave no answer."""


@dataclass(frozen=True)
class Bisection:
    repro: Repro
    boundary: Boundary | None
    """Only one whose sides were both confirmed."""
    unsteady: bool
    """One was found, but a second run disagreed."""
    results: list[Result]
    offered: int

    @property
    def status(self) -> Exit:
        return Exit.OK if self.boundary else Exit.NO_EVIDENCE


def bisect(
    suite: Suite | None = None,
    repro: str = "",
    *,
    matrix: Location | None = None,
    envs: Names = (),
    wheels: Locations = (),
    wheel_list: Location | None = None,
) -> Bisection:
    """Find where a bug comes or goes: among all releases, or the builds given, oldest first."""
    chosen = (suite or Suite()).one(repro)
    given = listed(wheels) + (_wheels_in(Path(wheel_list)) if wheel_list else [])
    name = os.fspath(matrix) if matrix else None if envs or given else "releases"
    builds = _in_order(selection.choose(selection.Choice(name, listed(envs), given)), chosen)
    expected = {env.name: chosen.issue.affects(env.version) for env in builds if env.version}
    names = [env.name for env in builds]
    hints = [names.index(run[-1]) for run, _ in reversed(stretches(expected))]
    with contextlib.ExitStack() as stack:
        probe = _Probe(chosen, builds, stack)
        found = find_boundary(len(builds), probe, hints)
        sides = found and [probe.evidence[index] for index in (found.before, found.after)]
        steady = found and [probe(found.before), probe(found.after)] == sides
    results, boundary = probe.results, None
    if found and steady:
        between = names[found.before + 1 : found.after]
        boundary = Boundary(results[found.before], results[found.after], found.introduced, between)
    return Bisection(chosen, boundary, bool(found and not steady), [*results.values()], len(builds))


def _wheels_in(path: Path) -> list[str]:
    lines = (line.strip() for line in read_text(path).split("\n"))
    if wheels := [line for line in lines if line and not line.startswith("#")]:
        return wheels
    raise InputError(f"{path}: lists no wheel")


def _in_order(envs: Sequence[Env], repro: Repro) -> list[Env]:
    usable = [env for env in envs if env.version is None or env.version in repro.issue.applies]
    if len(usable) < 2:
        raise InputError(f"{repro.name}: a bisection needs two builds that it applies to")
    for earlier, later in pairwise(env for env in usable if env.version):
        if release(str(earlier.version)) > release(str(later.version)):
            raise InputError(f"{earlier.name} comes before {later.name}; list builds oldest first")
    return usable


class _Probe:
    def __init__(self, repro: Repro, envs: Sequence[Env], stack: contextlib.ExitStack) -> None:
        self._repro, self._envs, self._stack = repro.without_workaround(), list(envs), stack
        self.results: dict[int, Result] = {}
        self.evidence: dict[int, Evidence] = {}

    def __call__(self, index: int) -> Evidence:
        if index not in self.results:  # only a build that is probed is downloaded
            self._envs[index] = supplied.resolve(self._envs[index], self._stack)
        (result,) = run_plan(Plan([self._repro], [self._envs[index]], fresh=True))
        evidence = bug_in(result, self._repro.issue)
        self.results[index], self.evidence[index] = result, evidence
        note = f"; stepping round it ({result.seen})" if evidence == Evidence.UNKNOWN else ""
        log.info("%s: %s%s", result.env, result.outcome, note)
        return evidence

"""What someone needs in order to act on each of a night's regressions."""

import contextlib
import datetime
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

import msgspec
from packaging.version import Version

from paddle_repros.envs import nightlies, supplied
from paddle_repros.execution.plan import Plan
from paddle_repros.execution.session import run_plan
from paddle_repros.model.build import Build, Env
from paddle_repros.model.errors import Unavailable
from paddle_repros.model.progress import log
from paddle_repros.model.record import Reading
from paddle_repros.model.repro import Repro
from paddle_repros.model.result import Evidence, Result
from paddle_repros.model.versions import built_on
from paddle_repros.rules import regressions
from paddle_repros.rules.bisection import find_boundary
from paddle_repros.rules.change import ended_alike
from paddle_repros.rules.history import Told
from paddle_repros.rules.regressions import Onset

_MOST_BISECTED = 10


@dataclass(frozen=True)
class Regression:
    result: Result
    repro: Repro
    env: Env
    """As it was asked for."""
    since: datetime.date
    good: Build | None
    bad: Build | None
    bisected: bool = False
    """No build on the index lies between the two, other than those `untried`."""
    untried: list[str] = field(default_factory=list)
    dependencies: list[str] | None = None
    """What moved, if Paddle itself did not."""


def regressions_of(
    history: Sequence[Told], results: Sequence[Result], plan: Plan, bisect: bool
) -> list[Regression]:
    """`history` ends with the night of `results`."""
    repros, envs = {r.name: r for r in plan.repros}, {env.name: env for env in plan.envs}
    found: list[Regression] = []
    for result, onset in regressions.standing(results, regressions.onsets(history)):
        one = Regression(
            result, repros[result.repro], envs[result.env], onset.date, onset.good, onset.bad
        )
        if twin := regressions.locked_twin(result, results):
            one = _of_a_dependency(one, onset, twin, envs[twin.env])
        elif bisect and onset.was and one.env.branch and len(found) < _MOST_BISECTED:
            try:
                one = _narrowed(one, onset.was)
            except Unavailable as error:
                log.warning("%s: cannot bisect: %s", result.repro, error)
        found.append(one)
    return found


def _of_a_dependency(one: Regression, onset: Onset, twin: Result, locked: Env) -> Regression:
    """Against last night if that was right, since less has moved; else against the lock."""
    good, pins = twin.build, [*(locked.lock.pip if locked.lock else ())]
    pins += [f"python=={good.python}"] if good else []
    if onset.good and onset.bad and onset.good.version == onset.bad.version:
        good, pins = onset.good, list(onset.good.dependencies)
    now = onset.bad.dependencies if onset.bad else ()
    return replace(one, good=good, dependencies=regressions.moved(pins, now))


def _narrowed(one: Regression, was: Reading) -> Regression:
    """The index may have builds that no night ran."""
    if not (one.good and one.bad and one.env.index):
        return one
    first, last = (built_on(Version(build.version)) for build in (one.good, one.bad))
    if not (first and last) or (last - first).days <= 1:
        return replace(one, bisected=bool(first and last))
    offered = nightlies.offered(one.env)
    versions = [str(nightly.version) for nightly in offered]
    if not {one.good.version, one.bad.version} <= set(versions):
        return one
    span = offered[versions.index(one.good.version) : versions.index(one.bad.version) + 1]
    builds: dict[int, Build | None] = {0: one.good, len(span) - 1: one.bad}

    def probe(place: int) -> Evidence:
        if place in (0, len(span) - 1):
            return Evidence.PRESENT if place else Evidence.ABSENT
        result = _run(one, span[place].url)
        builds[place], evidence = result.build, regressions.is_there(was, result)
        log.info("%s on %s: %s", result.repro, span[place].version, result.outcome)
        otherwise = evidence == Evidence.PRESENT and not ended_alike(result, one.result)
        return Evidence.UNKNOWN if otherwise else evidence

    found = find_boundary(len(span), probe) if len(span) > 1 else None
    if found is None:  # one version, built twice
        return one
    untried = [str(nightly.version) for nightly in span[found.before + 1 : found.after]]
    good, bad = builds[found.before], builds[found.after]
    return replace(one, good=good, bad=bad, bisected=True, untried=untried)


def _run(one: Regression, url: str) -> Result:
    env = msgspec.structs.replace(one.env, index=None, wheel=url, version=None, branch=None)
    with contextlib.ExitStack() as stack:
        (result,) = run_plan(Plan([one.repro], [supplied.resolve(env, stack)], fresh=True))
    return result

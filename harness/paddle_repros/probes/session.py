"""One run of the probes: on two builds against each other, or on one against itself."""

import contextlib
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from paddle_repros.model.build import Env
from paddle_repros.model.comparison import (
    OLDEST,
    Comparison,
    Coverage,
    Difference,
    Kind,
    is_too_old,
)
from paddle_repros.model.errors import Unavailable
from paddle_repros.probes import (
    between_builds,
    between_routes,
    causes,
    coverage,
    differences,
    examples,
    known,
    own,
)
from paddle_repros.probes.answers import Answer
from paddle_repros.probes.pool import Pool
from paddle_repros.probes.scope import Scope, trials_for
from paddle_repros.probes.side import Side, on_each
from paddle_repros.probes.trial import Trial


def run(candidate: Env, baseline: Env | None, scope: Scope, jobs: int | None) -> Comparison:
    envs = [baseline, candidate] if baseline else [candidate]
    done = Comparison(candidate.name, baseline.name if baseline else None)
    try:
        with contextlib.ExitStack() as stack:
            if too_old := next((env for env in envs if is_too_old(env.version)), None):
                return replace(done, problem=_too_old(too_old), too_old=True)
            sides = [_open(env, jobs, stack) for env in envs]
            for side in sides:
                done.builds[side.name] = side.pool.build
                if is_too_old(side.pool.build.version):
                    return replace(done, problem=_too_old(side.pool.env), too_old=True)
            return _probe(done, sides, scope)
    except Unavailable as error:
        return replace(done, problem=str(error))


def _too_old(env: Env) -> str:
    return f"{env.name} is older than {OLDEST}, whose API the probes use"


def _open(env: Env, jobs: int | None, stack: contextlib.ExitStack) -> Side:
    try:
        if env.problem:
            raise Unavailable(env.problem)
        return Side(Pool(env, jobs, stack))
    except Unavailable as error:
        raise Unavailable(f"{env.name} is unavailable: {error}") from None


def _one_build(trials: Sequence[Trial], side: Side) -> causes.Settled:
    side.run(list(_with_oracles(trials)))
    side.keep()
    return causes.settle(trials, [side], lambda trial: between_routes.sign_of(trial, side))


def _two_builds(trials: Sequence[Trial], old: Side, new: Side) -> causes.Settled:
    old.recall()
    old.run(trials)
    new.run(trials)
    doubted = {trial.probe.key for trial in trials if _may_hide(old[trial], new[trial])}
    old.refresh([trial for trial in trials if trial.probe.key in doubted])
    oracles = list(_oracles_of_changes(trials, old, new))
    on_each([old, new], lambda side: side.run(oracles))
    on_each([old, new], Side.keep)
    return causes.settle(trials, [old, new], lambda trial: between_builds.sign_of(trial, old, new))


def _may_hide(was: Answer | None, now: Answer | None) -> bool:
    """A kept failure, which the candidate does not share."""
    if was is None or now is None or was == now or was.finished:
        return False
    return now.finished or was.observation.symptom.shape != now.observation.symptom.shape


def _probe(done: Comparison, sides: list[Side], scope: Scope) -> Comparison:
    first, last = sides[0], sides[-1]
    surfaces = on_each(sides, examples.surface)
    trials, found = trials_for(first, surfaces[0], scope), []
    if first is last:
        settled = _one_build(trials, first)
    else:
        settled = _two_builds(trials, first, last)
        found = [*_removals(surfaces, trials, scope), *_broken_scripts(scope, last, surfaces[1])]
    gone = {one.api for one in found if one.kind == Kind.REMOVED and one.cause == "API"}
    was, now = first.pool.build.version, last.pool.build.version
    present = (repro for repro in scope.repros if repro.issue.affects(now))
    suspects = [r for r in present if first is last or not r.issue.affects(was)]
    fixed = []
    for cause, own_signs in settled.causes.items():
        if cause.api not in gone:
            one = differences.difference(cause, own_signs)
            if cause.fixed:
                fixed.append(one)
            else:
                found.append(replace(one, repro=known.repro_for(own_signs[0], suspects)))
    covered = coverage.measure(trials, sides, surfaces[-1], settled.dismissed)
    return replace(
        done,
        differences=differences.worst_first(found),
        fixed=differences.worst_first(fixed),
        added=[name for name in surfaces[-1].apis if name not in surfaces[0].names],
        covered=covered,
        problem=_shortfall(covered, first.name, scope),
    )


def _shortfall(covered: Coverage, name: str, scope: Scope) -> str | None:
    working = sum(covered.probes.values())
    if working < covered.unusable or not (working or scope.scripts):
        return f"{covered.unusable} of {working + covered.unusable} probes fail on {name}"
    return None


def _with_oracles(trials: Sequence[Trial]) -> Iterator[Trial]:
    for trial in trials:
        yield trial
        if (oracle := trial.oracle) and oracle.route.hidden:
            yield oracle


def _oracles_of_changes(trials: Sequence[Trial], old: Side, new: Side) -> Iterator[Trial]:
    """Where the eager answer changed, they tell whether another route has gone wrong besides."""
    changed = {t.probe.key for t in trials if t.route.name == "eager" and old[t] != new[t]}
    own = [trial for trial in trials if trial.probe.key in changed]
    return (trial for trial in _with_oracles(own) if trial.route.hidden)


def _removals(
    surfaces: Sequence[examples.Surface], trials: Sequence[Trial], scope: Scope
) -> Iterator[Difference]:
    everything = not (scope.apis or scope.spared or scope.scripts or scope.models)
    names = {trial.api for trial in trials}
    return (one for one in differences.removals(*surfaces) if everything or one.api in names)


def _broken_scripts(scope: Scope, side: Side, surface: examples.Surface) -> Iterator[Difference]:
    for script in scope.scripts:
        first = own.run_script(script, side, surface.apis)
        if first.failure and own.run_script(script, side, surface.apis).failure:
            yield differences.of_script(*script, first.failure, str(first.observation))

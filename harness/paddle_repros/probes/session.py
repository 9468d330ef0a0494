"""One run of the probes: on two builds against each other, or on one against itself."""

import contextlib
import dataclasses
import fnmatch
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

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
from paddle_repros.model.errors import InputError, Unavailable, did_you_mean
from paddle_repros.model.repro import Device, Repro
from paddle_repros.probes import (
    between_builds,
    between_routes,
    causes,
    coverage,
    differences,
    examples,
    known,
    own,
    tables,
)
from paddle_repros.probes.pool import Pool
from paddle_repros.probes.probe import Depth, Probe
from paddle_repros.probes.side import Side
from paddle_repros.probes.trial import Trial, trials_of


@dataclass(frozen=True)
class Scope:
    """With a script or a model, those take the place of the examples and the tables."""

    apis: Sequence[str] = ()
    scripts: Sequence[own.Program] = ()
    models: Sequence[own.Model] = ()
    repros: Sequence[Repro] = field(default=(), repr=False)
    """Those that a difference may be named after."""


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


def _probe(done: Comparison, sides: list[Side], scope: Scope) -> Comparison:
    first, last = sides[0], sides[-1]
    surfaces = [examples.surface(side) for side in sides]
    trials = _trials(first, surfaces[0], scope)
    if first is last:
        first.run(list(_with_oracles(trials)))
        settled = causes.settle(trials, sides, lambda trial: between_routes.sign_of(trial, first))
        found = []
    else:
        first.run(trials, reuse=True)
        last.run(trials)
        changed = {t.probe.key for t in trials if first[t] != last[t]}
        first.refresh([trial for trial in trials if trial.probe.key in changed])
        oracles = list(_oracles_of_changes(trials, first, last))
        for side in sides:
            side.run(oracles, reuse=side is first)
        settled = causes.settle(trials, sides, lambda trial: between_builds.sign_of(trial, *sides))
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


def _trials(side: Side, surface: examples.Surface, scope: Scope) -> list[Trial]:
    probes = [p for script in scope.scripts for p in own.of_script(script, side, surface.apis)]
    probes += [own.of_model(model, side) for model in scope.models]
    if not (scope.scripts or scope.models):
        usable = (probe for probe in tables.shipped() if probe.api in surface.names)
        probes = list(_deepened([*usable, *examples.probes(side, surface.apis)]))
        probes += list(examples.under_aliases(probes, surface.apis))
    distinct: dict[str, Probe] = {}
    for probe in probes:
        distinct.setdefault(probe.key, probe)
    gpu = side.pool.env.device == Device.GPU
    trials = [t for probe in distinct.values() for t in trials_of(probe, surface.apis, gpu)]
    return _selected(trials, scope.apis) if scope.apis else trials


def _deepened(probes: Sequence[Probe]) -> Iterator[Probe]:
    """Each API's first probe is compiled too."""
    first = {probe.api: probe for probe in reversed(probes)}
    for probe in probes:
        yield (
            dataclasses.replace(probe, depth=Depth.COMPILED)
            if first[probe.api] is probe and probe.depth < Depth.COMPILED
            else probe
        )


def _fits(api: str, pattern: str) -> bool:
    return fnmatch.fnmatchcase(api, pattern) or fnmatch.fnmatchcase(api, f"*.{pattern}")


def _selected(trials: list[Trial], patterns: Sequence[str]) -> list[Trial]:
    names, chosen = {trial.api for trial in trials}, set()
    for pattern in patterns:
        if not (fitting := {name for name in names if _fits(name, pattern)}):
            short = {name.rpartition(".")[2] for name in names}
            hint = did_you_mean(pattern, names if "." in pattern else short)
            raise InputError(f"--api {pattern}: no probe calls it{hint}")
        chosen |= fitting
    keys = {trial.probe.key for trial in trials if trial.api in chosen}
    return [trial for trial in trials if trial.probe.key in keys]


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
    everything = not (scope.apis or scope.scripts or scope.models)
    names = {trial.api for trial in trials}
    return (one for one in differences.removals(*surfaces) if everything or one.api in names)


def _broken_scripts(scope: Scope, side: Side, surface: examples.Surface) -> Iterator[Difference]:
    for script in scope.scripts:
        first = own.run_script(script, side, surface.apis)
        if first.failure and own.run_script(script, side, surface.apis).failure:
            yield differences.of_script(*script, first.failure, str(first.observation))

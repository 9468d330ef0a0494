"""Which trials a run has."""

import dataclasses
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from paddle_repros.model.errors import InputError, did_you_mean
from paddle_repros.model.repro import Device, Repro
from paddle_repros.probes import examples, own, tables
from paddle_repros.probes.probe import Depth, Probe
from paddle_repros.probes.side import Side
from paddle_repros.probes.trial import Trial, trials_of
from paddle_repros.rules import apis


@dataclass(frozen=True)
class Scope:
    """With a script or a model, those take the place of the examples and the tables."""

    apis: Sequence[str] = ()
    scripts: Sequence[own.Program] = ()
    models: Sequence[own.Model] = ()
    repros: Sequence[Repro] = field(default=(), repr=False)
    """Those that a difference may be named after."""
    spared: frozenset[str] = frozenset()
    """APIs whose probes are left out."""


def trials_for(side: Side, surface: examples.Surface, scope: Scope) -> list[Trial]:
    probes = [p for script in scope.scripts for p in own.of_script(script, side, surface.apis)]
    probes += [own.of_model(model, side) for model in scope.models]
    if not (scope.scripts or scope.models):
        usable = (probe for probe in tables.shipped() if probe.api in surface.names)
        probes = list(_deepened([*usable, *examples.probes(side, surface.apis)]))
        probes += list(examples.under_aliases(probes, surface.apis))
    distinct: dict[str, Probe] = {}
    for probe in (probe for probe in probes if probe.api not in scope.spared):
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


def _selected(trials: list[Trial], patterns: Sequence[str]) -> list[Trial]:
    names, chosen = {trial.api for trial in trials}, set()
    for pattern in patterns:
        if not (fitting := {name for name in names if apis.fits(name, pattern)}):
            short = {name.rpartition(".")[2] for name in names}
            hint = did_you_mean(pattern, names if "." in pattern else short)
            raise InputError(f"--api {pattern}: no probe calls it{hint}")
        chosen |= fitting
    keys = {trial.probe.key for trial in trials if trial.api in chosen}
    return [trial for trial in trials if trial.probe.key in keys]

"""Confirming suspicions, and gathering those that have one cause."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from paddle_repros.model.comparison import Kind
from paddle_repros.probes.routes import Family
from paddle_repros.probes.side import Side, on_each
from paddle_repros.probes.signs import CRASH_TRIES, Sign
from paddle_repros.probes.trial import Trial


class Cause(NamedTuple):
    api: str
    kind: Kind
    fixed: bool
    what: str
    """The error but for its numbers, or else the family of the route."""


class Settled(NamedTuple):
    causes: dict[Cause, list[Sign]]
    """The first sign of each has been confirmed."""
    dismissed: int
    """Trials that differed at first, and not when they were run alone."""


def _cause(sign: Sign) -> Cause:
    what: str = sign.trial.route.family
    if sign.kind == Kind.ERROR and sign.got and not sign.fixed:
        what = sign.got.observation.symptom.shape[2] or sign.got.classes[0]
    return Cause(sign.trial.api, sign.kind, sign.fixed, what)


def gathered(signs: Iterable[Sign]) -> dict[Cause, list[Sign]]:
    """The simplest come first. What shows eagerly is taken to explain the other routes too."""
    causes: defaultdict[Cause, list[Sign]] = defaultdict(list)
    for sign in signs:
        causes[_cause(sign)].append(sign)
    for cause in list(causes):
        eager = cause._replace(what=Family.EAGER)
        if cause != eager and cause.kind != Kind.ERROR and eager in causes:
            causes[eager] += causes.pop(cause)
    return {cause: sorted(own, key=_order) for cause, own in causes.items()}


def _order(sign: Sign) -> tuple[bool, bool, bool, int]:
    probe = sign.trial.probe
    size = len(probe.code) + sum(min(one.size, 99) for one in probe.inputs)
    awkward = any(one.size == 0 or not one.is_ordinary for one in probe.inputs)
    return bool(sign.owed), sign.trial.route.name != "eager", awkward, size


def _try_again(owed: Sequence[Trial], sides: Sequence[Side]) -> None:
    """Past the usual tries, it is only the baseline that has something left to show."""
    usual = [trial for trial in owed if sides[-1].runs_alone(trial) < CRASH_TRIES]
    on_each(sides, lambda side: side.run_alone(owed if side is sides[0] else usual))


def settle(
    trials: Sequence[Trial], sides: Sequence[Side], judge: Callable[[Trial], Sign | None]
) -> Settled:
    """Run suspects alone until each cause has a confirmed sign, or has no sign left."""
    signs = {trial.key: sign for trial in trials if (sign := judge(trial))}
    suspected = set(signs)
    tried: Counter[Cause] = Counter()
    while True:
        causes, owed = gathered(signs.values()), list[Trial]()
        for cause, own in causes.items():
            if own[0].owed:
                begun = [sign for sign in own if sides[0].runs_alone(sign.trial)]
                fresh = [] if begun else own[: tried[cause] + 1]  # twice as many each time
                tried[cause] += len(fresh)
                owed += [trial for sign in begun + fresh for trial in sign.owed]
        if not owed:
            break
        _try_again(owed, sides)
        touched = {trial.probe.key for trial in owed}
        for trial in (trial for trial in trials if trial.probe.key in touched):
            signs.pop(trial.key, None)
            if sign := judge(trial):
                signs[trial.key] = sign
    return Settled(causes, len(suspected - set(signs)))

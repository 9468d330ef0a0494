"""What one trial's answers say: between two builds, or between two routes of one."""

from typing import NamedTuple

from paddle_repros.model.comparison import Kind
from paddle_repros.probes import distributions
from paddle_repros.probes.answers import TOLERANCES, Answer, Mismatch, Rule, mismatch, unsteady
from paddle_repros.probes.promises import is_promised
from paddle_repros.probes.routes import Family
from paddle_repros.probes.side import Side
from paddle_repros.probes.trial import Trial

_CRASH_TRIES = 4
"""A stray write crashes only now and then, and may do so on either build."""
_ACROSS_ROUTES = 1e-3
_DIFFERENCES = 1e-2
_FORM = (Kind.SHAPE, Kind.DTYPE)


class Sign(NamedTuple):
    trial: Trial
    kind: Kind
    wanted: Answer | None
    got: Answer | None
    detail: Mismatch | distributions.Shift | None = None
    fixed: bool = False
    owed: tuple[Trial, ...] = ()
    """What must first be run alone. Until then it is only a suspicion."""


def _rule(trial: Trial) -> Rule:
    types = (
        [trial.route.precision] if trial.route.precision else [a.dtype for a in trial.probe.inputs]
    )
    types += ["float32"] * trial.probe.has_layers
    return Rule(trial.route.gradient, max((TOLERANCES.get(t, 0) for t in types), default=0))


def _across(trial: Trial) -> Rule:
    gaps = trial.route.oracle == "finite differences"
    rule, least = _rule(trial), _DIFFERENCES if gaps else _ACROSS_ROUTES
    return Rule(rule.gradient, max(rule.tolerance, least), across_routes=True, gaps=gaps)


def _owed(trial: Trial, *sides: Side) -> tuple[Trial, ...]:
    crashes = sum(answer.failure == Kind.CRASH for answer in sides[-1].every(trial))
    doubted = crashes == 1 or (crashes and len(sides) > 1)
    runs = min(side.runs_alone(trial) for side in sides)
    return (trial,) if runs < (_CRASH_TRIES if doubted else 1) else ()


def _varying(trial: Trial, side: Side) -> list[str] | None:
    """The paths whose values are random or were never written. None if nothing is steady."""
    answer = side[trial]
    if not (answer and side.runs_alone(trial)):
        return []
    others = [other for other in side.every(trial) if other.finished]
    return unsteady(answer, [*answer.again, *others], _rule(trial))


def _is_random(trial: Trial, side: Side) -> bool:
    """It depends on the seed, and not on what unused memory holds."""
    answer = side[trial]
    return bool(answer and unsteady(answer, answer.again[:1], _rule(trial)) == [])


def _between(wanted: Answer | None, got: Answer | None, rule: Rule) -> Mismatch | None:
    return (
        mismatch(wanted, got, rule) if wanted and got and wanted.finished and got.finished else None
    )


def _is_covered(kind: Kind, by: Mismatch | None) -> bool:
    return by is not None and (by.kind not in _FORM or kind in _FORM)


def _before(trial: Trial) -> list[Trial]:
    """The trials whose difference would explain this one's."""
    names = ["eager", *["load"] * trial.route.continues, *["gradients"] * trial.route.gradient]
    return [trial.along(name) for name in names if name != trial.route.name]


def between_builds(trial: Trial, old: Side, new: Side) -> Sign | None:
    was, now = old[trial], new[trial]
    if was is None or now is None:
        return _skipped(trial, old, new)
    if was == now and not new.runs_alone(trial):
        return None
    owed = _owed(trial, old, new)
    if owed and any(answer.is_fatal for answer in new.every(trial)) and not was.is_fatal:
        return Sign(trial, now.failure or Kind.CRASH, was, now, owed=owed)
    if was.failure or now.failure:
        return _changed_ending(trial, old, was, now, owed)
    varying, rule = _varying(trial, old), _rule(trial)
    if not (found := mismatch(was, now, rule)):
        return None
    if any(_is_covered(found.kind, _between(old[t], new[t], _rule(t))) for t in _before(trial)):
        return None
    if owed:
        return Sign(trial, found.kind, was, now, owed=owed)
    if varying is not None and (found := mismatch(was, now, rule, varying)):
        if found.kind not in _FORM:
            return _changed_value(Sign(trial, found.kind, was, now, found), old, new)
        return _changed_draws(trial, old, new) or Sign(trial, found.kind, was, now, found)
    return _changed_draws(trial, old, new)


def _skipped(trial: Trial, old: Side, new: Side) -> Sign | None:
    """It was passed over for a failure that the trial before it did not have alone."""
    needed = trial.needs
    if needed and all((answer := side[needed]) and answer.finished for side in (old, new)):
        return Sign(trial, Kind.ERROR, None, None, owed=(trial,))
    return None


def _changed_ending(
    trial: Trial, old: Side, was: Answer, now: Answer, owed: tuple[Trial, ...]
) -> Sign | None:
    if was.is_fatal == now.is_fatal and was.finished == now.finished:
        return None
    if now.finished or was.is_fatal:
        return Sign(trial, was.failure or Kind.ERROR, was, now, fixed=True, owed=owed)
    alone = old.alone.get(trial.key, [])
    if any(other.ending != was.ending for answer in alone for other in (answer, *answer.again)):
        return None
    if now.failure == Kind.HANG and any(a.failure == Kind.HANG for a in old.every(trial)):
        return None  # it is slow on both, and the limit fell between them
    return Sign(trial, now.failure or Kind.ERROR, was, now, owed=owed)


def _changed_value(sign: Sign, old: Side, new: Side) -> Sign:
    """It is a fix if both builds' oracles agree with each other, and with the new answer alone."""
    trial = sign.trial
    oracle = trial.along("float64") if trial.route.name == "eager" else trial.oracle
    if oracle is None or not oracle.route.applies(trial.probe):
        return sign
    if owed := _owed(oracle, old, new):
        return sign._replace(owed=owed)
    before, after, rule = old[oracle], new[oracle], _across(trial)
    if not (before and after and before.finished and after.finished):
        return sign
    close = rule if rule.gaps else rule._replace(tolerance=_rule(trial).tolerance)
    wrong, right = _between(before, sign.wanted, close), not _between(after, sign.got, close)
    lost = isinstance(sign.detail, Mismatch) and sign.detail.got is None
    return sign._replace(
        fixed=bool(wrong and right and not (lost or _between(before, after, rule)))
    )


def _changed_draws(trial: Trial, old: Side, new: Side) -> Sign | None:
    plain = trial.route.name == "eager" or (trial.route.respell and not trial.route.gradient)
    if not plain or _varying(trial, old) == [] or not _is_random(trial, old):
        return None
    draws = trial.draws
    if owed := _owed(draws, old, new):
        return Sign(trial, Kind.DISTRIBUTION, None, None, owed=owed)
    was, now = old[draws], new[draws]
    if was and now and was.finished and now.failure:
        return Sign(draws, now.failure, was, now)
    found = was and now and distributions.shift(was, now)
    return Sign(draws, Kind.DISTRIBUTION, was, now, found) if found else None


def between_routes(trial: Trial, side: Side) -> Sign | None:
    got, oracle = side[trial], trial.oracle
    wanted = side[oracle] if oracle else None
    owed = (*_owed(trial, side), *(_owed(oracle, side) if oracle else ()))
    if got and (got.is_fatal or (owed and any(a.is_fatal for a in side.every(trial)))):
        if wanted and wanted.is_fatal and oracle and not oracle.route.hidden:
            return None
        return Sign(trial, got.failure or Kind.CRASH, wanted, got, owed=owed)
    if not (got and oracle and wanted and wanted.finished and is_promised(trial, wanted)):
        return None
    if got.failure:
        sign = Sign(trial, Kind.ERROR, wanted, got, owed=owed) if trial.route.strict else None
    else:
        sign = _disagreement(trial, oracle, side, wanted, got, owed)
    if sign and trial.route.family in (Family.PREDICTOR, Family.ONEDNN):
        earlier = ["load", *["predictor"] * (trial.route.family == Family.ONEDNN)]
        others = (between_routes(trial.along(name), side) for name in earlier)
        return None if any(other and other.kind == sign.kind for other in others) else sign
    return sign


def _disagreement(
    trial: Trial, oracle: Trial, side: Side, wanted: Answer, got: Answer, owed: tuple[Trial, ...]
) -> Sign | None:
    varying = _varying(oracle, side)
    found = None if varying is None else mismatch(wanted, got, _across(trial), varying)
    if found and oracle.route.once:  # it cannot show by itself that the probe is random
        eager = trial.along("eager")
        owed += _owed(eager, side)
        found = found if _varying(eager, side) == [] else None
    return Sign(trial, found.kind, wanted, got, found, owed=owed) if found else None

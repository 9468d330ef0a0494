"""What one trial's answers say, and what it takes to read them."""

from typing import NamedTuple

from paddle_repros.model.comparison import Kind
from paddle_repros.probes.answers import TOLERANCES, Answer, Mismatch, Rule, unsteady
from paddle_repros.probes.distributions import Shift
from paddle_repros.probes.side import Side
from paddle_repros.probes.trial import Trial

CRASH_TRIES = 4
"""A stray write crashes only now and then, and may do so on either build."""
_RARE_CRASH_TRIES = 12
"""If some of the candidate's tries get through, so might all four of the baseline's."""
_ACROSS_ROUTES = 1e-3
_DIFFERENCES = 1e-2


class Sign(NamedTuple):
    trial: Trial
    kind: Kind
    wanted: Answer | None
    got: Answer | None
    detail: Mismatch | Shift | None = None
    fixed: bool = False
    owed: tuple[Trial, ...] = ()
    """What must first be run alone. Until then it is only a suspicion."""
    repeated: bool = False
    """The first run in a process was right, and a later one was not."""


def rule_of(trial: Trial) -> Rule:
    """For one route on two builds, or on one build twice."""
    route, probe = trial.route, trial.probe
    types = [route.precision] if route.precision else [one.dtype for one in probe.inputs]
    types += ["float32"] * probe.has_layers
    return Rule(route.gradient, max((TOLERANCES.get(one, 0) for one in types), default=0))


def rule_across(trial: Trial) -> Rule:
    """For a route and its oracle."""
    gaps = trial.route.oracle == "finite differences"
    rule, least = rule_of(trial), _DIFFERENCES if gaps else _ACROSS_ROUTES
    return Rule(rule.gradient, max(rule.tolerance, least), across_routes=True, gaps=gaps)


def still_owed(trial: Trial, *sides: Side) -> tuple[Trial, ...]:
    """The trial itself, until it has been run alone often enough. The candidate comes last."""
    crashes = sum(answer.failure == Kind.CRASH for answer in sides[-1].every(trial))
    doubted = crashes == 1 or (len(sides) > 1 and (crashes or _has_crashed(trial, sides[0])))
    rare = 1 < crashes < sides[-1].runs_alone(trial) and not _has_crashed(trial, sides[0])
    tries = _RARE_CRASH_TRIES if rare else CRASH_TRIES if doubted else 1
    return (trial,) if sides[0].runs_alone(trial) < tries else ()


def _has_crashed(trial: Trial, side: Side) -> bool:
    return any(answer.failure == Kind.CRASH for answer in side.alone.get(trial.key, ()))


def varying(trial: Trial, side: Side) -> list[str] | None:
    """The paths whose values are random or were never written. None if nothing is steady."""
    answer = side[trial]
    if not (answer and side.runs_alone(trial)):
        return []
    others = [other for other in side.every(trial) if other.finished]
    return unsteady(answer, [*answer.again, *others], rule_of(trial))

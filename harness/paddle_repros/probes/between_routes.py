"""What one build's answer says, against that of the route which must agree with it."""

from paddle_repros.model.comparison import Kind
from paddle_repros.probes.answers import Answer, mismatch
from paddle_repros.probes.promises import is_promised
from paddle_repros.probes.routes import Family
from paddle_repros.probes.side import Side
from paddle_repros.probes.signs import Sign, rule_across, still_owed, varying
from paddle_repros.probes.trial import Trial


def sign_of(trial: Trial, side: Side) -> Sign | None:
    got, oracle = side[trial], trial.oracle
    wanted = side[oracle] if oracle else None
    owed = (*still_owed(trial, side), *(still_owed(oracle, side) if oracle else ()))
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
        others = (sign_of(trial.along(name), side) for name in earlier)
        return None if any(other and other.kind == sign.kind for other in others) else sign
    return sign


def _disagreement(
    trial: Trial, oracle: Trial, side: Side, wanted: Answer, got: Answer, owed: tuple[Trial, ...]
) -> Sign | None:
    unsteady = varying(oracle, side)
    found = None if unsteady is None else mismatch(wanted, got, rule_across(trial), unsteady)
    if found and oracle.route.once:  # it cannot show by itself that the probe is random
        eager = trial.along("eager")
        owed += still_owed(eager, side)
        found = found if varying(eager, side) == [] else None
    return Sign(trial, found.kind, wanted, got, found, owed=owed) if found else None

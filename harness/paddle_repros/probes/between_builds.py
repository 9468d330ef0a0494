"""What one trial's answers on two builds say."""

import numpy as np

from paddle_repros.model.comparison import Kind
from paddle_repros.probes import distributions
from paddle_repros.probes.answers import Answer, Mismatch, Rule, mismatch, unsteady
from paddle_repros.probes.promises import is_promised
from paddle_repros.probes.routes import Family
from paddle_repros.probes.side import Side
from paddle_repros.probes.signs import Sign, rule_across, rule_of, still_owed, varying
from paddle_repros.probes.trial import Trial

_FORM = (Kind.SHAPE, Kind.DTYPE)


def sign_of(trial: Trial, old: Side, new: Side) -> Sign | None:
    was, now = old[trial], new[trial]
    if was is None or now is None or was.assumed or (now.assumed and was.is_fatal):
        return _unanswered(trial, old, new)
    if was == now and not new.runs_alone(trial):
        return None
    if _ends_by_luck(trial, old, new):
        return None
    owed = still_owed(trial, old, new)
    if owed and any(answer.is_fatal for answer in new.every(trial)) and not was.is_fatal:
        return Sign(trial, now.failure or Kind.CRASH, was, now, owed=owed)
    if was.failure or now.failure:
        sign = _changed_ending(Sign(trial, Kind.ERROR, was, now, owed=owed), was, now, old)
        return None if sign and sign.fixed and not _is_steady(trial, old, new) else sign
    found = mismatch(was, now, rule_of(trial))
    if found and _is_explained(trial, found, old, new):
        return None
    if owed:
        return Sign(trial, found.kind, was, now, owed=owed) if found else None
    return _confirmed(trial, was, now, old, new)


def _ends_by_luck(trial: Trial, old: Side, new: Side) -> bool:
    """Both builds get this view wrong, and the baseline crashes on such views: it writes astray.

    What that damages decides between a wrong value, an error and a crash.
    """

    def is_off(side: Side) -> bool:
        return _strays(trial, side) or any(answer.failure for answer in side.every(trial))

    strided = trial.route.family == Family.STRIDED
    return strided and old.crashes_like(trial) and is_off(old) and is_off(new)


def _is_steady(trial: Trial, *sides: Side) -> bool:
    """A failure that comes only at times is not shown to be fixed by a run without it."""
    runs = ([one for a in side.every(trial) for one in (a, *a.again)] for side in sides)
    return all(len({one.ending for one in own}) <= 1 for own in runs)


def _unanswered(trial: Trial, old: Side, new: Side) -> Sign | None:
    """It was passed over. That hides nothing if the trial before it really fails."""
    needed, now = trial.needs, new[trial]
    open_ = needed is None or all(_finished(side[needed]) for side in (old, new))
    return (
        Sign(trial, Kind.ERROR, None, None, owed=(trial,))
        if open_ or (now and now.is_fatal)
        else None
    )


def _finished(answer: Answer | None) -> bool:
    return answer is not None and answer.finished


def _changed_ending(sign: Sign, was: Answer, now: Answer, old: Side) -> Sign | None:
    if was.failure == now.failure:
        return sign if sign.owed and was.may_pass else None
    if now.finished or (was.is_fatal and not now.is_fatal):
        return sign._replace(kind=was.failure or Kind.ERROR, fixed=True)
    alone = old.alone.get(sign.trial.key, [])
    if any(other.ending != was.ending for answer in alone for other in (answer, *answer.again)):
        return None
    if now.failure == Kind.HANG and any(a.failure == Kind.HANG for a in old.every(sign.trial)):
        return None  # it is slow on both, and the limit fell between them
    return sign._replace(kind=now.failure or Kind.ERROR)


def _between(wanted: Answer | None, got: Answer | None, rule: Rule) -> Mismatch | None:
    both = wanted and got and wanted.finished and got.finished
    return mismatch(wanted, got, rule) if both and wanted and got else None


def _is_finite(answer: Answer | None) -> bool:
    return answer is not None and all(np.isfinite(leaf.values).all() for leaf in answer.leaves)


def _is_explained(trial: Trial, found: Mismatch, old: Side, new: Side) -> bool:
    """By a difference in an earlier route, unless this one has also gone wrong by itself."""
    names = ["eager", *["load"] * trial.route.continues, *["gradients"] * trial.route.gradient]
    twin = trial.along(trial.route.twin) if trial.route.twin else None
    if twin and (old[twin], new[twin]) == (old[trial], new[trial]):
        return True
    for earlier in (trial.along(name) for name in names if name != trial.route.name):
        by = _between(old[earlier], new[earlier], rule_of(earlier))
        if by and (by.kind not in _FORM or found.kind in _FORM):
            spoiled = _is_finite(old[trial]) and _is_finite(new[earlier]) > _is_finite(new[trial])
            lost = _loses_an_output(old[trial], new[trial]) > _loses_an_output(
                old[earlier], new[earlier]
            )
            if not (spoiled or lost or _strays(trial, new) > _strays(trial, old)):
                return True
    return False


def _loses_an_output(was: Answer | None, now: Answer | None) -> bool:
    kept = {leaf.path for leaf in now.leaves} if now else set()
    return any(leaf.path not in kept and leaf.values.any() for leaf in (was.leaves if was else ()))


def _strays(trial: Trial, side: Side) -> bool:
    oracle = trial.oracle
    return bool(oracle and _between(side[oracle], side[trial], rule_across(trial)))


def _confirmed(trial: Trial, was: Answer, now: Answer, old: Side, new: Side) -> Sign | None:
    """Both have run alone. Each run of the candidate is held to what is steady in the baseline."""
    ignored, rule = varying(trial, old), rule_of(trial)
    if ignored and _is_random(trial, old) and all(map(_is_finite, (was, *was.again))):
        found = mismatch(was, now, rule._replace(finite_only=True))
        if found and found.kind not in _FORM:
            return Sign(trial, found.kind, was, now, found)
    for run in () if ignored is None else (now, *now.again):
        if run.failure:
            return Sign(trial, run.failure, was, run, repeated=True)
        if found := mismatch(was, run, rule, ignored or ()):
            sign = Sign(trial, found.kind, was, run, found, repeated=run is not now)
            if found.kind in _FORM:
                return _changed_draws(trial, old, new) or sign
            if sign.repeated:
                return sign
            return None if _is_wrong_on_both(sign, old, new) else _perhaps_fixed(sign, old, new)
    return _changed_draws(trial, old, new) if mismatch(was, now, rule) else None


def _is_random(trial: Trial, side: Side) -> bool:
    """Given that it varies: with the seed, and not with what unused memory holds."""
    answer = side[trial]
    return bool(answer and unsteady(answer, answer.again[:1], rule_of(trial)) == [])


def _is_wrong_on_both(sign: Sign, old: Side, new: Side) -> bool:
    """A read outside a view can give steady values on one build, and others on the next."""
    trial = sign.trial
    wanted = old[trial.oracle] if trial.oracle and trial.route.family == Family.STRIDED else None
    if not (wanted and is_promised(trial, wanted)):
        return False
    return _strays(trial, old) and _strays(trial, new)


def _perhaps_fixed(sign: Sign, old: Side, new: Side) -> Sign:
    """It is a fix if both builds' oracles agree with each other, and with the new answer alone."""
    trial, was, now = sign.trial, sign.wanted, sign.got
    oracle = trial.along("float64") if trial.route.name == "eager" else trial.oracle
    if not (oracle and was and now and oracle.route.applies(trial.probe)):
        return sign
    if not {(a.path, a.dtype) for a in was.leaves} <= {(a.path, a.dtype) for a in now.leaves}:
        return sign
    if owed := still_owed(oracle, old, new):
        return sign._replace(owed=owed)
    before, after, rule = old[oracle], new[oracle], rule_across(trial)
    if not (_finished(before) and _finished(after)) or _between(before, after, rule):
        return sign
    close = rule if rule.gaps else rule._replace(tolerance=rule_of(trial).tolerance)
    if rule.gaps and _is_finite(was) > _is_finite(now):  # at a kink the oracle allows anything
        return sign
    return sign._replace(
        fixed=bool(_between(before, was, close)) and not _between(after, now, close)
    )


def _changed_draws(trial: Trial, old: Side, new: Side) -> Sign | None:
    plain = trial.route.name == "eager" or (trial.route.respell and not trial.route.gradient)
    if not plain or varying(trial, old) == [] or not _is_random(trial, old):
        return None
    draws = trial.draws
    if owed := still_owed(draws, old, new):
        return Sign(trial, Kind.DISTRIBUTION, None, None, owed=owed)
    was, now = old[draws], new[draws]
    if was and now and was.finished and now.failure:
        return Sign(draws, now.failure, was, now)
    found = distributions.shift(was, now) if was and now else None
    return Sign(draws, Kind.DISTRIBUTION, was, now, found) if found else None

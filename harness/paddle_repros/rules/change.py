"""The one rule for what changed between two results of a repro.

The gate, nights, `upgrade` and the site all ask it. Expectations play no part, so a regression is
one even if issue.toml knows of it.
"""

from enum import StrEnum

from paddle_repros.model.errors import Exit
from paddle_repros.model.observation import Ending, Symptom
from paddle_repros.model.result import Outcome, Result

FATAL = (Ending.SIGNAL, Ending.HANG)


class Change(StrEnum):
    REGRESSED = "regressed"
    WORSE = "ends worse than before"
    NEW_FAILURE = "fails in a new way"
    UNEXPECTED = "has a bug that issue.toml does not expect"
    WORKAROUND_BROKE = "its workaround no longer works"
    DROPPED = "passed before and no longer applies"
    MISSING = "not run"
    UNEXPLAINED = "not compared, as the baseline fails in an unlisted way"
    FIXED = "fixed"
    RECOVERED = "passes again"
    ALTERED = "present in both, and ends differently"
    PRESENT = "present in both"
    UNCOVERED = "present, and could not be seen on the baseline"
    MASKED = "masked by another bug"
    RETIRED = "failed before and no longer applies"
    PASSES = "passes"
    NOT_APPLICABLE = "does not apply"

    @property
    def status(self) -> Exit:
        if self in (Change.MISSING, Change.UNEXPLAINED):
            return Exit.NO_EVIDENCE
        return Exit.SURPRISE if self in _BLOCKING else Exit.OK


_BLOCKING = (
    Change.REGRESSED,
    Change.WORSE,
    Change.NEW_FAILURE,
    Change.UNEXPECTED,
    Change.WORKAROUND_BROKE,
    Change.DROPPED,
)


def severity(ending: Ending) -> int:
    """A caller can catch an exception. The other failures take its process with them."""
    return {Ending.FINISHED: 0, Ending.EXCEPTION: 1}.get(ending, 2)


def ended_alike(before: Result, after: Result) -> bool:
    """Two failures are alike if they are one listed failure, or differ only in their numbers."""
    if before.outcome.ran != after.outcome.ran or before.evidence != after.evidence:
        return False
    if not (before.symptom and after.symptom):  # passes, or nights that kept no more
        return True
    was, now = before.failure or before.mask, after.failure or after.mask
    return was == now if was and now else before.symptom.shape == after.symptom.shape


def workaround_broke(before: Result, after: Result) -> bool:
    """It fails now, and either did not before or failed less badly."""
    if after.workaround_symptom is None or after.workaround_passed:
        return False
    was = before.workaround_symptom
    return was is None or was.finished or _is_worse(was, after.workaround_symptom)


def change(before: Result, after: Result) -> Change:
    changed = _of_the_script(before, after)
    hidden = changed.status == Exit.OK and workaround_broke(before, after)
    return Change.WORKAROUND_BROKE if hidden else changed


def _of_the_script(before: Result, after: Result) -> Change:
    if before.outcome.missing or after.outcome.missing:
        return Change.MISSING
    if before.outcome == Outcome.NOT_APPLICABLE:
        return _first_seen(after)
    if before.outcome == Outcome.PASSED:
        if after.outcome == Outcome.PASSED:
            return Change.PASSES
        return Change.REGRESSED if after.outcome.ran else Change.DROPPED
    if after.outcome == Outcome.PASSED:
        return Change.FIXED if before.shows_bug else Change.RECOVERED
    return _between_failures(before, after) if after.outcome.ran else Change.RETIRED


def _first_seen(after: Result) -> Change:
    if after.outcome == Outcome.NOT_APPLICABLE:
        return Change.NOT_APPLICABLE
    if after.outcome == Outcome.PASSED:
        return Change.PASSES
    if after.shows_bug:
        return Change.UNCOVERED
    return Change.MASKED if after.mask else Change.NEW_FAILURE


def _between_failures(before: Result, after: Result) -> Change:
    if _is_worse(before.symptom, after.symptom):
        return Change.WORSE
    if before.shows_bug:
        if not after.shows_bug:
            return Change.NEW_FAILURE
        return Change.PRESENT if ended_alike(before, after) else Change.ALTERED
    if after.shows_bug:
        return Change.UNCOVERED if before.mask else Change.UNEXPLAINED
    if after.mask:
        return Change.MASKED
    return Change.UNEXPLAINED if ended_alike(before, after) else Change.NEW_FAILURE


def _is_worse(before: Symptom | None, after: Symptom | None) -> bool:
    """A crash or a hang where there was anything else."""
    if before is None or after is None:
        return False
    return after.ending in FATAL and after.ending != before.ending

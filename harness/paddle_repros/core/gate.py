"""The release gate's rules: a candidate's results against a baseline's."""

import datetime
from collections.abc import Iterable, Sequence
from enum import StrEnum

import msgspec
from msgspec.structs import replace

from paddle_repros.core.metadata import Text
from paddle_repros.core.outcomes import Outcome, Result
from paddle_repros.core.versions import Strict
from paddle_repros.errors import Exit


class Change(StrEnum):
    REGRESSED = "regressed"
    NEW_FAILURE = "fails in a new way"
    DROPPED = "passed before and no longer applies"
    MISSING = "not run"
    UNEXPLAINED = "not compared, as the baseline fails in an unlisted way"
    FIXED = "fixed"
    PRESENT = "present in both"
    UNCOVERED = "present, and could not be seen on the baseline"
    MASKED = "masked by another bug"
    PASSES = "passes"
    NOT_APPLICABLE = "does not apply"

    @property
    def status(self) -> Exit:
        if self in (Change.REGRESSED, Change.NEW_FAILURE, Change.DROPPED):
            return Exit.SURPRISE
        return Exit.NO_EVIDENCE if self in (Change.MISSING, Change.UNEXPLAINED) else Exit.OK


class Waiver(Strict, frozen=True):
    repro: Text | int
    reason: Text
    expires: datetime.date
    """The last day on which it holds."""


class Waivers(Strict, frozen=True):
    waiver: tuple[Waiver, ...] = ()


class Finding(msgspec.Struct, frozen=True, omit_defaults=True):
    repro: str
    candidate: str
    baseline: str
    change: Change
    seen: str
    compared: bool
    """Both sides either passed or showed the bug."""
    waiver: Waiver | None = None

    @property
    def status(self) -> Exit:
        return Exit.OK if self.waiver else self.change.status


def compare(candidate: Result, baseline: Result) -> Change:
    """Expectations play no part: a regression blocks even if the metadata knows of it."""
    if candidate.outcome.missing or baseline.outcome.missing:
        return Change.MISSING
    if candidate.outcome == Outcome.PASSED:
        return Change.FIXED if baseline.shows_bug else Change.PASSES
    if baseline.outcome == Outcome.PASSED:
        return Change.REGRESSED if candidate.outcome.ran else Change.DROPPED
    if not candidate.outcome.ran:
        return Change.NOT_APPLICABLE
    if candidate.shows_bug and baseline.shows_bug:
        return Change.PRESENT
    if candidate.shows_bug:
        return (
            Change.UNEXPLAINED if baseline.outcome.ran and not baseline.mask else Change.UNCOVERED
        )
    if candidate.mask and (candidate.mask == baseline.mask or not baseline.outcome.ran):
        return Change.MASKED
    same = not baseline.shows_bug and candidate.seen == baseline.seen
    return Change.UNEXPLAINED if same else Change.NEW_FAILURE


def findings(
    pairs: Iterable[tuple[Result, Result]], waivers: Iterable[Waiver], today: datetime.date
) -> list[Finding]:
    valid = {waiver.repro: waiver for waiver in waivers if today <= waiver.expires}
    found = []
    for candidate, baseline in pairs:
        change = compare(candidate, baseline)
        use_baseline = change in (Change.FIXED, Change.UNEXPLAINED) or (
            baseline.outcome.missing and not candidate.outcome.missing
        )
        seen = (baseline if use_baseline else candidate).seen
        compared = None not in (candidate.evidence, baseline.evidence)
        finding = Finding(candidate.repro, candidate.env, baseline.env, change, seen, compared)
        waivable = change.status != Exit.OK and change != Change.MISSING
        found.append(replace(finding, waiver=valid.get(finding.repro)) if waivable else finding)
    return found


def verdict(found: Sequence[Finding]) -> Exit:
    """A pass needs every candidate to have been compared with its baseline on something."""
    statuses = {finding.status for finding in found}
    if Exit.SURPRISE in statuses:
        return Exit.SURPRISE
    compared = {finding.candidate for finding in found if finding.compared}
    if Exit.NO_EVIDENCE in statuses or not found or compared != {f.candidate for f in found}:
        return Exit.NO_EVIDENCE
    return Exit.OK

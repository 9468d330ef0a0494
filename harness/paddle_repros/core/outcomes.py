"""From observations to outcomes, and from outcomes to an exit status."""

import math
from collections.abc import Iterable, Sequence
from enum import StrEnum

import msgspec

from paddle_repros.core.builds import Build
from paddle_repros.core.metadata import Device, Issue
from paddle_repros.core.observation import Observation
from paddle_repros.errors import Exit

LUCK = 0.001
"""The highest chance that a flaky bug which is still there passes every repeat."""


class Outcome(StrEnum):
    REPRODUCED = "reproduced"
    PASSED = "passed"
    OTHER_FAILURE = "other-failure"
    FLAKY = "flaky"
    NOT_APPLICABLE = "not-applicable"
    UNAVAILABLE = "unavailable"
    NOT_RUN = "not-run"

    @property
    def ran(self) -> bool:
        return self not in (Outcome.NOT_APPLICABLE, Outcome.UNAVAILABLE, Outcome.NOT_RUN)

    @property
    def missing(self) -> bool:
        return self in (Outcome.UNAVAILABLE, Outcome.NOT_RUN)


class Result(msgspec.Struct, frozen=True, omit_defaults=True):
    """One cell: a repro on an environment. docs/running.md describes the fields."""

    repro: str
    env: str
    outcome: Outcome
    expected: Outcome | None
    surprise: str = ""
    seen: str = ""
    failure: str = ""
    mask: str = ""
    runs: int = 0
    failed_runs: int = 0
    workaround: str = ""
    forked: bool = False
    seconds: float = 0.0
    build: Build | None = None
    script_digest: str = ""
    env_digest: str = ""
    observation: Observation | None = None

    @property
    def shows_bug(self) -> bool:
        return self.outcome in (Outcome.REPRODUCED, Outcome.FLAKY) and bool(self.failure)

    @property
    def evidence(self) -> bool | None:
        """True if the bug was seen, False if it was seen to be absent, and otherwise None."""
        return True if self.shows_bug else False if self.outcome == Outcome.PASSED else None


def expected_outcome(issue: Issue, version: str | None, device: Device = "cpu") -> Outcome | None:
    """None when the build's version is not known yet."""
    if device not in issue.devices:
        return Outcome.NOT_APPLICABLE
    if version is None:
        return None
    if version not in issue.applies:
        return Outcome.NOT_APPLICABLE
    if issue.mask_on(version):
        return Outcome.OTHER_FAILURE
    return Outcome.REPRODUCED if issue.affects(version) else Outcome.PASSED


def listed_failure(issue: Issue, seen: Observation) -> str:
    """The listed failure that `seen` is, as text; empty if it is none of them."""
    return next((str(failure) for failure in issue.failure if failure.matches(seen)), "")


def classify(issue: Issue, seen: Observation) -> Outcome:
    if seen.ending == "finished":
        return Outcome.PASSED
    return Outcome.REPRODUCED if listed_failure(issue, seen) else Outcome.OTHER_FAILURE


def combine(issue: Issue, runs: Sequence[Observation]) -> Outcome:
    outcomes = {classify(issue, seen) for seen in runs}
    return outcomes.pop() if len(outcomes) == 1 else Outcome.FLAKY


def passes_needed(issue: Issue) -> int:
    """How many passes in a row it takes to call the bug absent."""
    return math.ceil(math.log(LUCK) / math.log(1 - issue.flaky)) if issue.flaky else 1


def surprise(issue: Issue, version: str, runs: Sequence[Observation]) -> str:
    """How `runs` differ from what the metadata says of `version`; empty if they do not."""
    outcomes = {classify(issue, seen) for seen in runs}
    if mask := issue.mask_on(version):
        if Outcome.OTHER_FAILURE not in outcomes:
            return "no longer masked"
        masked = all(mask.matches(seen) for seen in runs) and len(outcomes) == 1
        return "" if masked else "failed differently"
    if Outcome.OTHER_FAILURE in outcomes:
        return "failed differently"
    if not issue.affects(version):
        return "regressed" if Outcome.REPRODUCED in outcomes else ""
    if Outcome.REPRODUCED not in outcomes:
        return "newly fixed"
    return "flaky" if len(outcomes) > 1 and not issue.flaky else ""


def exit_status(results: Iterable[Result]) -> Exit:
    cells = list(results)
    if any(cell.surprise for cell in cells):
        return Exit.SURPRISE
    if any(cell.outcome.missing for cell in cells) or not any(cell.outcome.ran for cell in cells):
        return Exit.NO_EVIDENCE
    return Exit.OK

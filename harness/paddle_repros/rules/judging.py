"""Deciding one cell: how often to run its script, and what the runs add up to."""

import math
from collections.abc import Sequence
from typing import Protocol

from msgspec.structs import replace

from paddle_repros.model.observation import Observation, Where
from paddle_repros.model.repro import Device, Failure, Issue
from paddle_repros.model.result import Evidence, Outcome, Result
from paddle_repros.rules.change import severity
from paddle_repros.rules.expectations import assess, has_workaround, surprise

LUCK = 0.001
"""The highest chance that a flaky bug which is still there passes every repeat."""


class Observe(Protocol):
    def __call__(self, *, fresh: bool, workaround: bool) -> Observation:
        """Run the script once."""


def counted(endings: Sequence[Observation], provoked: Sequence[Failure]) -> Observation:
    """The first ending, other than one that the script brings about in a thread or a child."""
    return next(
        seen
        for seen in endings
        if seen.where == Where.MAIN or not any(failure.matches(seen) for failure in provoked)
    )


def listed_failure(issue: Issue, seen: Observation) -> str:
    """The listed failure that `seen` is, as text; empty if it is none of them."""
    return next((str(failure) for failure in issue.failure if failure.matches(seen)), "")


def classify(issue: Issue, seen: Observation) -> Outcome:
    if seen.finished:
        return Outcome.PASSED
    return Outcome.REPRODUCED if listed_failure(issue, seen) else Outcome.OTHER_FAILURE


def bug_in(result: Result, issue: Issue) -> Evidence:
    """For a bisection. A plain check has no bug of its own, so any steady failure is it."""
    plain = not issue.failure and result.outcome == Outcome.OTHER_FAILURE
    return Evidence.PRESENT if plain else result.evidence


def passes_needed(issue: Issue) -> int:
    """How many passes in a row it takes to call the bug absent."""
    return math.ceil(math.log(LUCK) / math.log(1 - issue.flaky)) if issue.flaky else 1


def judge(
    blank: Result,
    issue: Issue,
    version: str,
    device: Device,
    observe: Observe,
    repeat: int = 1,
    worked_around: bool = False,
) -> Result:
    """Fill in `blank` by running the script. `worked_around` runs the workaround of a pass too."""

    def total(*runs: Observation) -> Result:
        return _add_up(blank, issue, version, runs)

    # Forks share an address layout and a hash seed, so they are not independent trials.
    fresh = repeat > 1 or bool(issue.flaky)
    runs = [observe(fresh=fresh, workaround=False) for _ in range(repeat)]
    while len(runs) < passes_needed(issue) and all(seen.finished for seen in runs):
        runs.append(observe(fresh=True, workaround=False))
    result = total(*runs)
    if len(runs) == 1 and surprise(result, issue, version, device):
        result = total(*_confirmed(runs[0], issue, observe))
    wanted = result.shows_bug or (worked_around and result.outcome == Outcome.PASSED)
    if wanted and has_workaround(issue, version):
        seen = observe(fresh=bool(issue.flaky), workaround=True)
        if seen.forked and not seen.finished:
            seen = observe(fresh=True, workaround=True)
        told = Outcome.PASSED.value if seen.finished else str(seen)
        result = replace(result, workaround=told, workaround_symptom=seen.symptom)
    return assess(result, issue, version, device)


def _confirmed(first: Observation, issue: Issue, observe: Observe) -> list[Observation]:
    def alike(one: Observation, other: Observation) -> bool:
        return classify(issue, one) == classify(issue, other)

    confirmation = observe(fresh=True, workaround=False)
    if not first.forked or alike(first, confirmation):
        return [first, confirmation]
    # Either the fork misled or the script is flaky. If each way repeats itself, it was the fork.
    again, reconfirmation = (observe(fresh=fresh, workaround=False) for fresh in (False, True))
    if alike(again, first) and alike(reconfirmation, confirmation):
        return [confirmation, reconfirmation]
    return [first, confirmation, again, reconfirmation]


def _add_up(blank: Result, issue: Issue, version: str, runs: Sequence[Observation]) -> Result:
    failed = [seen for seen in runs if not seen.finished]
    unlisted = [seen for seen in failed if not listed_failure(issue, seen)]
    telling = max(reversed(unlisted or failed or runs), key=lambda seen: severity(seen.ending))
    outcomes = {classify(issue, seen) for seen in runs}
    mask, symptom = issue.mask_on(version), telling.symptom
    return replace(
        blank,
        outcome=outcomes.pop() if len(outcomes) == 1 else Outcome.FLAKY,
        seen=str(symptom),
        symptom=symptom if failed else None,
        failure=listed_failure(issue, telling),
        mask=str(mask) if mask and all(map(mask.matches, runs)) else "",
        runs=len(runs),
        failed_runs=len(failed),
        forked=all(seen.forked for seen in runs),
        seconds=round(sum(seen.seconds for seen in runs), 2),
        observation=telling,
    )

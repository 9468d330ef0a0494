"""Deciding one cell: how often to run its script, and what the runs add up to."""

from collections.abc import Callable

from msgspec.structs import replace

from paddle_repros.core.metadata import Issue
from paddle_repros.core.observation import Observation
from paddle_repros.core.outcomes import (
    Outcome,
    Result,
    classify,
    combine,
    listed_failure,
    passes_needed,
    surprise,
)

Observe = Callable[[bool, bool], Observation]
"""Runs the script once. The arguments: in a new process? with its workaround?"""


def judge(blank: Result, issue: Issue, version: str, observe: Observe, repeat: int = 1) -> Result:
    """Fill in `blank` by running the script."""
    runs = _gather(issue, version, observe, repeat)
    failed = [seen for seen in runs if seen.ending != "finished"]
    unlisted = [seen for seen in failed if not listed_failure(issue, seen)]
    telling = (unlisted or failed or runs)[-1]
    mask = issue.mask_on(version)
    result = replace(
        blank,
        outcome=combine(issue, runs),
        surprise=surprise(issue, version, runs),
        seen=str(telling),
        failure=listed_failure(issue, telling),
        mask=str(mask) if mask and mask.matches(telling) else "",
        runs=len(runs),
        failed_runs=len(failed),
        forked=all(seen.forked for seen in runs),
        seconds=round(sum(seen.seconds for seen in runs), 2),
        observation=telling,
    )
    if not (result.shows_bug and issue.workaround and version in issue.workaround.applies):
        return result
    seen = observe(bool(issue.flaky), True)
    if seen.ending != "finished" and seen.forked:
        seen = observe(True, True)
    if seen.ending == "finished":
        return replace(result, workaround="passed")
    return replace(result, workaround=str(seen), surprise=result.surprise or "workaround failed")


def _gather(issue: Issue, version: str, observe: Observe, repeat: int) -> list[Observation]:
    # Forks share an address layout and a hash seed, so they are not independent trials.
    fresh = repeat > 1 or bool(issue.flaky)
    runs = [observe(fresh, False) for _ in range(repeat)]
    while len(runs) < passes_needed(issue) and combine(issue, runs) == Outcome.PASSED:
        runs.append(observe(True, False))
    if len(runs) > 1 or not surprise(issue, version, runs):
        return runs

    def verdict(seen: Observation) -> tuple[Outcome, str]:
        return classify(issue, seen), surprise(issue, version, [seen])

    first, confirmation = runs[0], observe(True, False)
    if not first.forked or verdict(first) == verdict(confirmation):
        return [first, confirmation]
    # Either the fork misled or the script is flaky. If each way repeats itself, it was the fork.
    again, reconfirmation = observe(False, False), observe(True, False)
    if verdict(again) == verdict(first) and verdict(reconfirmation) == verdict(confirmation):
        return [confirmation, reconfirmation]
    return [first, confirmation, again, reconfirmation]

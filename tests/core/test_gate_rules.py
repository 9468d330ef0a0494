import datetime

import pytest
from helpers import result
from hypothesis import given
from hypothesis import strategies as st

from paddle_repros.core.gate import Change, Waiver, compare, findings, verdict

TODAY = datetime.date(2027, 1, 1)
CELLS = {
    "pass": result("passed"),
    "bug": result("reproduced"),
    "flaky bug": result("flaky", failure="ValueError: boom"),
    "other": result("other-failure", seen="KeyError: a"),
    "yet another": result("other-failure", seen="KeyError: b"),
    "masked": result("other-failure", seen="KeyError: c", mask="KeyError: c"),
    "n/a": result("not-applicable"),
    "unavailable": result("unavailable"),
    "not run": result("not-run"),
}
HEALTHY = (result("passed", repro="issue-2"),) * 2


@pytest.mark.parametrize(
    ("baseline", "candidate", "change", "status"),
    [
        ("pass", "pass", Change.PASSES, 0),
        ("pass", "bug", Change.REGRESSED, 1),
        ("pass", "flaky bug", Change.REGRESSED, 1),
        ("pass", "masked", Change.REGRESSED, 1),
        ("pass", "n/a", Change.DROPPED, 1),
        ("bug", "bug", Change.PRESENT, 0),
        ("bug", "pass", Change.FIXED, 0),
        ("bug", "other", Change.NEW_FAILURE, 1),
        ("bug", "masked", Change.NEW_FAILURE, 1),
        ("other", "pass", Change.PASSES, 0),
        ("other", "other", Change.UNEXPLAINED, 3),
        ("other", "yet another", Change.NEW_FAILURE, 1),
        ("masked", "masked", Change.MASKED, 0),
        ("other", "bug", Change.UNEXPLAINED, 3),
        ("masked", "bug", Change.UNCOVERED, 0),
        ("n/a", "bug", Change.UNCOVERED, 0),
        ("n/a", "other", Change.NEW_FAILURE, 1),
        ("pass", "unavailable", Change.MISSING, 3),
        ("unavailable", "pass", Change.MISSING, 3),
        ("bug", "not run", Change.MISSING, 3),
    ],
)
def test_each_rule(baseline, candidate, change, status):
    pair = CELLS[candidate], CELLS[baseline]
    assert compare(*pair) == change
    assert verdict(findings([pair, HEALTHY], [], TODAY)) == status


@given(st.lists(st.tuples(*[st.sampled_from(list(CELLS))] * 2)))
def test_a_passing_gate_has_lost_nothing_and_missed_nothing(names):
    pairs = [(CELLS[candidate], CELLS[baseline]) for candidate, baseline in names]
    lost = any(baseline == "pass" != candidate for candidate, baseline in names)
    missed = any(name in ("unavailable", "not run") for pair in names for name in pair)
    if lost or missed or not names:
        assert verdict(findings(pairs, [], TODAY)) != 0


@pytest.mark.parametrize("candidate", ["not-applicable", "passed", "reproduced"])
def test_a_candidate_that_was_compared_on_nothing_does_not_pass(candidate):
    idle = result(candidate, env="gpu"), result("not-applicable")
    assert verdict(findings([idle, HEALTHY], [], TODAY)) == 3


@pytest.mark.parametrize(
    ("candidate", "days_left", "status"), [("bug", 0, 0), ("bug", -1, 1), ("unavailable", 9, 3)]
)
def test_a_waiver_lasts_until_it_expires_and_never_covers_a_gap(candidate, days_left, status):
    waiver = Waiver("issue-1", "known", TODAY + datetime.timedelta(days_left))
    pairs = [(CELLS[candidate], CELLS["pass"]), HEALTHY]
    assert verdict(findings(pairs, [waiver], TODAY)) == status

import pytest
from cases import CELLS
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from paddle_repros.model.build import Build
from paddle_repros.model.observation import Ending, Symptom
from paddle_repros.rules.records import from_record, to_record, together

BUILD = Build("paddlepaddle", "3.3.1", "3.10", identity="a")
RAN = {
    name: replace(cell, build=BUILD, runs=1, failed_runs=int(name != "pass"), env_digest="e")
    for name, cell in CELLS.items()
    if cell.outcome.ran
}
RAN["flaky bug"] = replace(RAN["flaky bug"], runs=4)
RAN["stopped"] = replace(RAN["other"], symptom=Symptom(Ending.STOPPED), seen="")
results = st.sampled_from(list(RAN.values()))


@pytest.mark.parametrize("name", RAN)
def test_a_record_gives_its_result_back(name):
    result = replace(RAN[name], forked=True, script_digest="s")
    assert from_record(to_record(result), "issue-1") == replace(result, recorded=True)


@given(results, st.lists(results))
def test_no_run_of_passes_hides_a_sighting_and_adding_twice_changes_nothing(known, later):
    for new in later:
        seen, known = known.shows_bug, together(known, new)
        assert together(known, new) == known
        assert known.shows_bug or not (seen and new.outcome == "passed")


@pytest.mark.parametrize(
    ("old", "new", "outcome", "rate"),
    [
        ("flaky bug", "pass", "flaky", (1, 4)),
        ("bug", "pass", "flaky", (1, 2)),
        ("flaky bug", "crash", "flaky", (1, 4)),
        ("flaky bug", "other", "other-failure", (1, 1)),
        ("bug", "crash", "reproduced", (1, 1)),
        ("pass", "bug", "reproduced", (1, 1)),
        ("other", "pass", "flaky", (1, 2)),
        ("stopped", "pass", "passed", (0, 1)),
        ("pass", "pass", "passed", (0, 1)),
    ],
)
def test_two_results_of_one_build(old, new, outcome, rate):
    both = together(RAN[old], RAN[new])
    assert (both.outcome, (both.failed_runs, both.runs)) == (outcome, rate)


def test_a_sighting_rests_on_forks_only_if_both_runs_do():
    bug, passed = (replace(RAN[name], forked=True) for name in ("bug", "pass"))
    assert (together(bug, passed).forked, together(bug, RAN["pass"]).forked) == (True, False)

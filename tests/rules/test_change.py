import itertools

import pytest
from cases import CELLS
from helpers import raised, result

from paddle_repros.rules.change import Change, change, ended_alike

TABLE = """
              pass       bug        bug2       crash  hang   other       other9      another     abort       masked      masked2     n/a
    pass      PASSES     REGRESSED  REGRESSED  REGRESSED REGRESSED REGRESSED REGRESSED REGRESSED REGRESSED REGRESSED REGRESSED DROPPED
    bug       FIXED      PRESENT    ALTERED    WORSE  WORSE  NEW_FAILURE NEW_FAILURE NEW_FAILURE WORSE       NEW_FAILURE NEW_FAILURE RETIRED
    crash     FIXED      ALTERED    ALTERED    PRESENT WORSE NEW_FAILURE NEW_FAILURE NEW_FAILURE NEW_FAILURE NEW_FAILURE NEW_FAILURE RETIRED
    other     RECOVERED  UNEXPLAINED UNEXPLAINED WORSE WORSE UNEXPLAINED UNEXPLAINED NEW_FAILURE WORSE       MASKED      MASKED      RETIRED
    masked    RECOVERED  UNCOVERED  UNCOVERED  WORSE  WORSE  NEW_FAILURE NEW_FAILURE NEW_FAILURE WORSE       MASKED      MASKED      RETIRED
    n/a       PASSES     UNCOVERED  UNCOVERED  UNCOVERED UNCOVERED NEW_FAILURE NEW_FAILURE NEW_FAILURE NEW_FAILURE MASKED MASKED NOT_APPLICABLE
"""  # noqa: E501
AFTER, *ROWS = (line.split() for line in TABLE.strip().split("\n"))


@pytest.mark.parametrize("row", ROWS, ids=lambda row: row[0])
def test_each_pair_of_results(row):
    before, *changes = row
    found = {after: change(CELLS[before], CELLS[after]).name for after in AFTER}
    assert found == dict(zip(AFTER, changes, strict=True))


def test_a_side_that_was_not_measured_is_never_a_change():
    for gap, other in itertools.product(("unavailable", "not run"), CELLS.values()):
        assert change(CELLS[gap], other) == change(other, CELLS[gap]) == Change.MISSING


def test_each_change_has_its_status():
    assert {c.name for c in Change if c.status == 1} == {
        *("REGRESSED", "WORSE", "NEW_FAILURE", "UNEXPECTED", "WORKAROUND_BROKE", "DROPPED")
    }
    assert {c.name for c in Change if c.status == 3} == {"MISSING", "UNEXPLAINED"}


@pytest.mark.parametrize(
    ("before", "after", "changed"),
    [
        ("worked round", "not worked round", Change.WORKAROUND_BROKE),
        ("not worked round", "not worked round", Change.PRESENT),
        ("worked round", "worked round", Change.PRESENT),
        ("worked round", "bug", Change.PRESENT),
        ("n/a", "not worked round", Change.WORKAROUND_BROKE),
        ("not worked round", "workaround crashes", Change.WORKAROUND_BROKE),
        ("pass", "not worked round", Change.REGRESSED),
        ("bug", "flaky bug", Change.PRESENT),
    ],
)
def test_a_workaround_that_stops_working_is_a_change(before, after, changed):
    assert change(CELLS[before], CELLS[after]) == changed


@pytest.mark.parametrize(
    ("one", "other", "alike"),
    [
        ("off by 1e-06", "off by 0.25", True),
        ("got [1. 2.]", "got [-1.5, nan, 3]", True),
        ("at line 9", "at line 10", True),
        ("wrong shape", "wrong dtype", False),
    ],
)
def test_no_two_failures_differ_by_a_number(one, other, alike):
    pair = (result("other-failure", symptom=raised("ValueError", text)) for text in (one, other))
    assert ended_alike(*pair) == alike


def test_a_result_with_no_stored_ending_is_not_worse_or_different():
    bare = result("reproduced", symptom=None)
    assert change(bare, CELLS["crash"]) == change(CELLS["crash"], bare) == Change.PRESENT
    assert not ended_alike(CELLS["n/a"], CELLS["other"])

import datetime
from itertools import pairwise

from helpers import result
from hypothesis import given
from hypothesis import strategies as st

from paddle_repros.core.history import Known

DAY = datetime.date(2027, 1, 1)


def replay(cells):
    nights, told = [], []
    for cell in cells:
        known = Known(nights)
        nights.append(known.night_of(DAY, [cell]))
        told += [turn.what for turn in known.add(nights[-1])]
    return nights, told


@given(st.lists(st.sampled_from(["passed", "reproduced", "unavailable", "not-run"])))
def test_each_change_is_told_once_and_a_gap_is_no_change(outcomes):
    seen = [outcome for outcome in outcomes if outcome in ("passed", "reproduced")]
    changes = ["fixed" if b == "passed" else "regressed" for a, b in pairwise(seen) if a != b]
    assert replay(map(result, outcomes))[1] == changes


def test_a_quiet_night_stores_only_its_date():
    nights, _ = replay([result("reproduced"), result("flaky", failure="x")])
    assert (nights[1].cells, nights[1].builds, nights[1].gaps) == ({}, {}, {})


def test_neither_an_edited_script_nor_another_failure_is_a_fix():
    assert replay([result("reproduced"), result("passed", script_digest="new")])[1] == []
    assert replay([result("reproduced"), result("other-failure")])[1] == ["fails in a new way"]

import datetime
from itertools import pairwise

from cases import CELLS
from helpers import raised, result
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from paddle_repros.model.build import Build
from paddle_repros.rules.change import Change
from paddle_repros.rules.history import Turn, in_order, last_seen, night_of, tell

DAY = datetime.date(2027, 1, 1)
NOON = datetime.datetime(2027, 1, 1, 12, tzinfo=datetime.UTC)
BUILD = Build("paddlepaddle", "3.3.1", "3.10", identity="a")


def replay(*cells):
    return list(tell(night_of(DAY, None, [CELLS.get(cell, cell)]) for cell in cells))


def changes(*cells):
    return [turn.change for told in replay(*cells) for turn in told.turns]


@given(st.lists(st.sampled_from(["pass", "bug", "unavailable", "not run"])))
def test_each_change_is_told_once_and_a_gap_is_no_change(names):
    seen = [name for name in names if name in ("pass", "bug")]
    wanted = ["fixed" if b == "pass" else "regressed" for a, b in pairwise(seen) if a != b]
    assert changes(*names) == wanted


def test_a_night_keeps_its_build_its_cells_and_its_gaps():
    ran = result("passed", repro="b", build=BUILD, env_digest="e")
    gaps = [result("not-run", repro=name) for name in "cd"]
    night = night_of(DAY, NOON, [*gaps, result("not-applicable", repro="a"), ran])
    measured = night.envs["3.3.1"]
    assert (night.date, night.ended, night.gaps) == (DAY, NOON, {"3.3.1": 2})
    assert (measured.build, measured.env_digest, list(measured.cells)) == (BUILD, "e", ["a", "b"])


def test_luck_and_wrong_values_are_not_kept():
    other_value = result("reproduced", symptom=raised("ValueError", "boom 7"))
    assert len({str(told.night) for told in replay("bug", "flaky bug", other_value)}) == 1
    flaky_other = result("flaky", symptom=CELLS["other"].symptom)
    assert replay(flaky_other)[0].night == replay("other")[0].night
    assert replay("masked")[0].night.envs["3.3.1"].cells["issue-1"].symptom.text == ""


def test_nights_ask_the_same_rule_as_the_gate():
    assert replay("bug", "crash")[1].turns == [Turn("3.3.1", "issue-1", Change.WORSE)]
    assert changes("pass", "n/a", "n/a") == [Change.DROPPED]
    assert changes("other", "other9", "another") == [Change.NEW_FAILURE]
    assert changes("worked round", "not worked round") == [Change.WORKAROUND_BROKE]


def test_an_edited_script_says_nothing_of_paddle():
    told = replay("bug", result("passed", script_digest="new"))
    assert [(t.turns, t.first_seen) for t in told] == [([], [("3.3.1", "issue-1")])] * 2
    assert changes(result("passed", script_digest="new"), "n/a") == [Change.DROPPED]


def test_every_cell_of_a_night_is_looked_at():
    nights = [
        night_of(DAY, None, [result("passed", repro="a"), result(outcome, repro="b")])
        for outcome in ("passed", "reproduced")
    ]
    assert [turn.repro for turn in list(tell(nights))[1].turns] == ["b"]


def test_a_build_is_new_once():
    builds = [replace(BUILD, identity=""), BUILD, replace(BUILD, commit="c"), None]
    builds += [replace(BUILD, commit="c"), replace(BUILD, commit="c", identity="b")]
    told = replay(*(result("passed", build=build) for build in builds))
    assert [t.builds.get("3.3.1") for t in told] == [
        builds[0],
        None,
        builds[2],
        None,
        None,
        builds[5],
    ]


def test_nights_are_ordered_by_date_and_then_by_time():
    def night(days, hours, name="pass"):
        ended = None if hours is None else NOON + datetime.timedelta(hours=hours)
        return night_of(DAY + datetime.timedelta(days), ended, [CELLS[name]])

    nights = [night(0, None), night(0, None, "bug"), night(0, 1, "bug"), night(0, 1), night(1, 0)]
    assert in_order([nights[i] for i in (4, 3, 2, 0, 1)]) == nights
    assert last_seen(nights) == {("3.3.1", "issue-1"): (nights[4], nights[4].envs["3.3.1"])}

import datetime

import pytest
from cases import CELLS
from helpers import env_named, result

from paddle_repros.rules.grid import Move, Row, mark_of, move, move_of, stands


def test_only_what_was_run_gets_a_measured_mark():
    names = ["pass", "bug", "flaky bug", "masked", "n/a", "not run"]
    assert "".join(mark_of(CELLS[name]) for name in names) == "pbbonu"
    assert [mark_of(result("not-run", expected=e)) for e in ("reproduced", "passed")] == ["e", "u"]


@pytest.mark.parametrize(
    ("before", "after", "heading"),
    [
        ("bug", "pass", Move.GAIN),
        ("pass", "bug", Move.RISK),
        ("pass", "other", Move.RISK),
        ("pass", "masked", Move.STOPPED),
        ("bug", "crash", Move.WORSE),
        ("worked round", "not worked round", Move.WORSE),
        ("masked", "crash", Move.UNCOVERED),
        ("n/a", "bug", Move.UNCOVERED),
        ("bug", "n/a", Move.RETIRED),
        ("masked", "n/a", Move.UNKNOWN),
        ("pass", "n/a", Move.DROPPED),
        ("pass", "not run", Move.UNKNOWN),
        ("not run", "bug", Move.UNKNOWN),
        ("bug", "masked", Move.UNKNOWN),
        ("bug", "abort", Move.UNKNOWN),
        ("bug", "bug2", Move.BOTH),
        ("pass", "pass", None),
        ("masked", "pass", None),
        ("n/a", "n/a", None),
    ],
)
def test_each_move_has_its_heading(before, after, heading):
    assert move_of(CELLS[before], CELLS[after]) == heading


def test_a_row_turns_only_between_releases_with_evidence():
    names = ["bug", "masked", "pass", "not run", "bug"]
    cells = {f"{n}.0.0": CELLS[name] for n, name in enumerate(names, 1)}
    row = Row(None, cells, list(cells))
    assert (row.fixed_in, row.broken_in) == (["3.0.0"], ["5.0.0"])
    assert row.came_back and row.is_open
    moves = move([row], "1.0.0", "3.0.0")
    assert (list(moves), moves.pop(Move.GAIN), any(moves.values())) == (list(Move), [row], False)


def test_a_night_stands_for_a_moving_build_for_a_week():
    day = datetime.date(2027, 1, 1)
    later = [day + datetime.timedelta(days) for days in (7, 8)]
    assert [stands(day, env_named("dev"), today) for today in later] == [True, False]
    assert stands(day, env_named("3.3.1"), later[1])

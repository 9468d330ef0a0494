import datetime

from cases import CELLS
from helpers import result
from hypothesis import given
from hypothesis import strategies as st

from paddle_repros.model.build import Build
from paddle_repros.rules import regressions
from paddle_repros.rules.history import night_of, tell

DAY = datetime.date(2027, 1, 1)


@given(st.lists(st.sampled_from(["pass", "bug", "unavailable"]), min_size=1))
def test_a_regression_stands_from_the_night_that_broke_it_until_a_pass(names):
    nights = [night_of(DAY + datetime.timedelta(i), None, [CELLS[n]]) for i, n in enumerate(names)]
    found = regressions.standing([CELLS[names[-1]]], regressions.onsets(tell(nights)))
    if names[-1] == "bug" and "pass" in names:
        last_pass = max(i for i, name in enumerate(names) if name == "pass")
        assert [(onset.date - DAY).days for _, onset in found] == [names.index("bug", last_pass)]
    else:
        assert found == []


def test_a_dependency_is_blamed_only_if_the_locked_release_ends_otherwise():
    locked = Build("paddlepaddle", "3.3.1", "3.10")
    moving = Build("paddlepaddle", "3.3.1", "3.12", dependencies=("numpy==2.4.0",))
    today = result("reproduced", env="latest", build=moving)
    passing, failing = (result(outcome, build=locked) for outcome in ("passed", "reproduced"))
    assert regressions.locked_twin(today, [today, passing]) == passing
    assert regressions.locked_twin(today, [today, failing]) is None
    assert regressions.locked_twin(failing, [failing, passing]) is None
    assert regressions.moved(["numpy==2.2.6", "a==1"], ["numpy==2.4.0", "a==1", "b==1"]) == [
        "numpy 2.2.6 to 2.4.0"
    ]

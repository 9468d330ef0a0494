import pytest
from helpers import ANOTHER, THE_BUG, result

from paddle_repros.model.build import Build
from paddle_repros.model.errors import InputError
from paddle_repros.model.observation import Observation
from paddle_repros.triage.saving import Draft, issue_from
from paddle_repros.triage.trying import is_absent_api

MISSING = "module 'paddle' has no attribute 'x'"


def test_a_name_that_paddle_itself_misses_is_a_failure_and_no_absent_api():
    assert is_absent_api(Observation("exception", ("AttributeError",), MISSING, in_script=True), "")
    assert not is_absent_api(Observation("exception", ("AttributeError",), MISSING), "")
    keyword = Observation("exception", ("TypeError",), "f() got an unexpected keyword argument 'k'")
    assert [is_absent_api(keyword, script) for script in ("f(k=1)", "g()")] == [True, False]


def test_two_builds_of_one_release_that_differ_are_not_saved_as_a_fix():
    build = Build("paddlepaddle", "3.3.1", "3.10")
    results = [
        result("other-failure", build=build, observation=THE_BUG),
        result("passed", build=build),
    ]
    with pytest.raises(InputError, match="one release, but differ"):
        issue_from(Draft("A bug", "a/b#1"), results, 30, [])


def test_saving_keeps_an_unlike_failure_apart_from_the_bug():
    runs = {
        "1.8.5": ("not-applicable", ANOTHER),
        "2.0.0": ("other-failure", THE_BUG),
        "2.2.2": ("other-failure", ANOTHER),
        "2.6.2": ("passed", None),
        "3.3.1": ("other-failure", THE_BUG),
    }
    results = [
        result(outcome, env=v, build=Build("paddlepaddle", v, "3.7"), observation=seen)
        for v, (outcome, seen) in runs.items()
    ]
    issue = issue_from(Draft("A bug", "a/b#1"), results, 30, [])
    assert list(map(str, issue.failure)) == ["ValueError: it went boom"]
    assert [v for v in runs if issue.affects(v) and not issue.mask_on(v)] == ["2.0.0", "3.3.1"]
    assert (issue.applies.since, [v for v in runs if issue.mask_on(v)]) == ("2.0.0", ["2.2.2"])

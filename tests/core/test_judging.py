import itertools

import pytest
from helpers import ANOTHER, FINISHED, THE_BUG, issue, result
from msgspec.structs import replace

from paddle_repros.core.judging import judge
from paddle_repros.core.observation import Observation, gist
from paddle_repros.core.outcomes import classify, exit_status, expected_outcome

MASK = '[[masked]]\nby = "x"\nexception = "KeyError"\nmessage = "other"'
WORKAROUND = 'affected = [{}]\nworkaround = { summary = "x" }'


def decide(keys, forks, fresh=None, workaround=FINISHED, repeat=1):
    forks, fresh = itertools.cycle(forks), itertools.cycle(fresh or forks)

    def observe(anew, with_workaround):
        seen = workaround if with_workaround else next(fresh if anew else forks)
        return replace(seen, forked=not anew)

    return judge(result("not-run"), issue(keys), "2.0.0", observe, repeat)


@pytest.mark.parametrize(
    ("seen", "outcome"),
    [
        (FINISHED, "passed"),
        (THE_BUG, "reproduced"),
        (Observation("exception", ("Derived", "ValueError"), "boom"), "reproduced"),
        (Observation("exception", ("KeyError",), "boom"), "other-failure"),
        (Observation("exception", ("ValueError",), "x", output="boom"), "other-failure"),
        (Observation("hang", output="ValueError: boom"), "other-failure"),
        (Observation("signal", message="SIGSEGV"), "other-failure"),
        (Observation("stopped", message="boom"), "other-failure"),
    ],
)
def test_only_the_listed_exception_is_the_bug(seen, outcome):
    assert classify(issue(), seen) == outcome


def test_only_the_listed_signal_is_the_bug():
    crash = issue(failure='[[failure]]\nsignal = "SIGSEGV"')
    assert classify(crash, Observation("signal", message="SIGSEGV")) == "reproduced"
    assert classify(crash, Observation("signal", message="SIGABRT")) == "other-failure"
    assert classify(crash, Observation("exception", ("OSError",), "SIGSEGV")) == "other-failure"


def test_expectations_follow_ranges_and_devices():
    bug = issue('applies = { since = "2.0" }\naffected = [{ fixed = "3.0" }]')
    expected = [expected_outcome(bug, version) for version in ("1.8.5", "2.0.0rc1", "3.0.0")]
    assert expected == ["not-applicable", "reproduced", "passed"]
    assert expected_outcome(bug, "2.0.0", "gpu") == "not-applicable"


@pytest.mark.parametrize(
    ("keys", "seen", "surprise"),
    [
        ("affected = [{}]", FINISHED, "newly fixed"),
        ("affected = []", THE_BUG, "regressed"),
        ("affected = [{}]", ANOTHER, "failed differently"),
        ("affected = []", ANOTHER, "failed differently"),
        (f"affected = []\n{MASK}", FINISHED, "no longer masked"),
        (f"affected = []\n{MASK}", Observation("hang"), "failed differently"),
    ],
)
def test_a_surprise_is_confirmed_in_a_new_process(keys, seen, surprise):
    cell = decide(keys, [seen])
    assert (cell.surprise, cell.runs, cell.forked) == (surprise, 2, False)


def test_a_masked_cell_is_no_surprise_and_no_evidence():
    cell = decide(f"affected = [{{}}]\n{MASK}", [ANOTHER])
    assert (cell.outcome, cell.surprise, cell.evidence) == ("other-failure", "", None)


def test_a_new_process_overrules_a_fork_that_always_differs():
    cell = decide("affected = [{}]", [FINISHED], [THE_BUG])
    assert (cell.outcome, cell.surprise) == ("reproduced", "")


def test_a_failure_that_does_not_repeat_is_flaky_and_not_forgotten():
    cell = decide("affected = []", [THE_BUG, FINISHED], [FINISHED])
    assert (cell.outcome, cell.surprise, cell.failed_runs, cell.runs) == (
        "flaky",
        "regressed",
        1,
        4,
    )


def test_a_flaky_bug_is_fixed_only_when_luck_is_unlikely():
    keys = "affected = [{}]\nflaky = 0.5"
    cell = decide(keys, [*[FINISHED] * 9, THE_BUG])
    assert (cell.outcome, cell.surprise, cell.evidence) == ("flaky", "", True)
    cell = decide(keys, [FINISHED])
    assert (cell.surprise, cell.runs) == ("newly fixed", 10)


def test_repeats_give_a_rate():
    cell = decide("affected = [{}]", [THE_BUG, FINISHED], repeat=6)
    assert (cell.outcome, cell.surprise, cell.failed_runs, cell.runs) == ("flaky", "flaky", 3, 6)


def test_a_workaround_must_pass_where_the_bug_shows():
    assert decide(WORKAROUND, [THE_BUG]).workaround == "passed"
    assert decide(WORKAROUND, [THE_BUG], workaround=THE_BUG).surprise == "workaround failed"


@pytest.mark.parametrize(
    ("outcomes", "status"),
    [
        (["passed", "reproduced", "not-applicable"], 0),
        (["passed", "unavailable"], 3),
        (["passed", "not-run"], 3),
        (["not-applicable"], 3),
        ([], 3),
    ],
)
def test_missing_evidence_is_never_a_pass(outcomes, status):
    cells = list(map(result, outcomes))
    assert exit_status(cells) == status
    assert exit_status([*cells, result("passed", surprise="newly fixed")]) == 1


def test_a_gist_ignores_stacks_addresses_paths_and_lines():
    one = "C++ Call Stacks:\n0 f()\nError Message Summary:\n----\n"
    one += "bad 0x7f01 in /a/b/c.py line 3 (at /x/y.cc:12)"
    assert gist(one) == gist("bad 0x99 in /home/z/c.py line 40") == "bad 0x? in c.py line ?"

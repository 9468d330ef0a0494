import itertools

import pytest
from helpers import ANOTHER, BOOM, FINISHED, SEGFAULT, SEGV, THE_BUG, issue, result
from msgspec.structs import replace

from paddle_repros.model.observation import Observation
from paddle_repros.model.repro import Failure
from paddle_repros.rules.judging import classify, counted, judge

MASK = '[[masked]]\nby = "x"\nexception = "KeyError"\nmessage = "other"'
WORKAROUND = 'affected = [{}]\nworkaround = { summary = "x" }'


def decide(keys, forks, fresh=None, workaround=(FINISHED, FINISHED), repeat=1, failure=BOOM):
    plain = [itertools.cycle(forks), itertools.cycle(fresh or forks)]
    workarounds = list(map(itertools.repeat, workaround))

    def observe(*, fresh, workaround):
        runs = (workarounds if workaround else plain)[fresh]
        return replace(next(runs), forked=not fresh, seconds=0.104)

    return judge(result("not-run"), issue(keys, failure), "2.0.0", "cpu", observe, repeat)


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
    assert (cell.outcome, cell.surprise, cell.evidence) == ("other-failure", None, "unknown")


def test_a_new_process_overrules_a_fork_that_always_differs():
    cell = decide("affected = [{}]", [FINISHED], [THE_BUG])
    assert (cell.outcome, cell.surprise) == ("reproduced", None)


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
    assert (cell.outcome, cell.surprise, cell.evidence) == ("flaky", None, "present")
    cell = decide(keys, [FINISHED])
    assert (cell.surprise, cell.runs) == ("newly fixed", 10)


def test_repeats_give_a_rate():
    cell = decide("affected = [{}]", [THE_BUG, FINISHED], repeat=6)
    assert (cell.outcome, cell.surprise, cell.failed_runs, cell.runs) == ("flaky", "flaky", 3, 6)


def test_a_workaround_must_pass_where_the_bug_shows():
    assert decide(WORKAROUND, [THE_BUG]).workaround == "passed"
    cell = decide(WORKAROUND, [THE_BUG], workaround=[ANOTHER] * 2)
    assert (cell.surprise, cell.workaround) == ("workaround failed", "KeyError: other")
    assert decide(WORKAROUND, [THE_BUG], workaround=[ANOTHER, FINISHED]).surprise is None
    assert decide(WORKAROUND, [THE_BUG], workaround=[FINISHED, ANOTHER]).surprise is None
    assert decide(f"flaky = 0.5\n{WORKAROUND}", [THE_BUG], workaround=[FINISHED, ANOTHER]).surprise
    assert decide(WORKAROUND, [FINISHED]).workaround == ""


def test_an_expected_result_takes_one_fork():
    cell = decide("affected = []", [FINISHED])
    assert (cell.runs, cell.forked, cell.symptom, cell.seen) == (1, True, None, "ran to its end")
    cell = decide("affected = [{}]", [THE_BUG])
    assert (cell.symptom, cell.failure, cell.mask) == (THE_BUG.symptom, "ValueError: boom", "")
    assert (cell.seconds, cell.observation.message) == (0.1, "it went boom")


def test_repeats_and_flaky_bugs_use_new_processes():
    assert decide("affected = [{}]", [FINISHED], [THE_BUG], repeat=2).failed_runs == 2
    assert decide("affected = [{}]\nflaky = 0.5", [FINISHED], [THE_BUG]).runs == 1


def test_of_several_failures_the_unlisted_or_the_worst_one_is_told():
    assert (
        decide("affected = [{}]", [SEGFAULT, THE_BUG], repeat=2, failure=BOOM + SEGV).failure
        == "SIGSEGV"
    )
    assert decide("affected = [{}]", [ANOTHER, THE_BUG], repeat=2).seen == "KeyError: other"
    assert decide(f"affected = []\n{MASK}", [FINISHED, ANOTHER], repeat=2).mask == ""


def test_a_provoked_failure_is_passed_over_only_outside_the_main_thread():
    provoked, aside = [Failure("ValueError", "boom")], replace(THE_BUG, where="thread")
    assert counted([aside, FINISHED], provoked) == FINISHED
    assert counted([aside, FINISHED], [Failure(hang=True)]) == aside
    assert counted([THE_BUG], provoked) == THE_BUG

"""The Python API, on a stand-in for Paddle."""

import signal
from concurrent.futures import ThreadPoolExecutor

import fakes
import pytest
from helpers import BOOM

import paddle_repros
from paddle_repros import Change, Exit, InputError, Outcome, Surprise, bisect, gate, match, run
from paddle_repros.execution import local

pytestmark = pytest.mark.usefixtures("fake_paddle")
NEW_BUG = "import paddle\nif paddle.release >= (3, 3): raise ValueError('boom')"


def test_every_public_name_is_there():
    assert all(getattr(paddle_repros, name).__name__ == name for name in paddle_repros.__all__)


@pytest.mark.parametrize("tx", [(), "popen"])
def test_run_works_twice_from_a_thread_and_prints_nothing(corpus, capfd, monkeypatch, tx):
    corpus.add(1, NEW_BUG)
    corpus.add(2)
    (corpus.home / "pytest.ini").write_text("[pytest]\naddopts = -k nothing")
    monkeypatch.chdir(corpus.home)
    monkeypatch.setenv("PYTEST_ADDOPTS", "--deselect repros")
    handlers = [signal.getsignal(number) for number in (signal.SIGINT, signal.SIGTERM)]
    with ThreadPoolExecutor(1) as pool:
        old, new = pool.map(lambda env: run(corpus.suite, envs=env, tx=tx), ["3.2.2", "3.3.1"])
    assert (old.status, [r.outcome for r in old.results]) == (Exit.OK, [Outcome.PASSED] * 2)
    assert new.status == Exit.SURPRISE
    assert [(r.repro, r.surprise) for r in new.surprises] == [("issue-1", Surprise.REGRESSED)]
    assert capfd.readouterr() == ("", "")
    assert handlers == [signal.getsignal(number) for number in (signal.SIGINT, signal.SIGTERM)]


@pytest.mark.parametrize("jobs", [1, 3])
def test_every_cell_is_run_once_and_has_its_own_result(corpus, jobs):
    openings = ["", "import numpy\n", "import zlib\n", "x = 1\n"]
    for number in range(50):
        fails = f"\nraise ValueError('boom {number}')" * (number % 3 == 0)
        keys = "affected = [{}]" if fails else "affected = []"
        corpus.add(number, f"{openings[number % 4]}import paddle{fails}", keys)
    done = run(corpus.suite, envs=["1.6.1", "3.3.1"], jobs=jobs)
    seen = ["ran to its end" if n % 3 else f"ValueError: boom {n}" for n in range(50)]
    assert ([r.seen for r in done.results], done.status) == (seen * 2, Exit.OK)
    assert [r.build.version for r in done.results] == ["1.6.1"] * 50 + ["3.3.1"] * 50


def test_fresh_and_repeat_are_honoured(corpus):
    corpus.add(1)
    runs = [
        run(corpus.suite, envs="3.3.1", **o).results[0]
        for o in ({}, {"fresh": True}, {"repeat": 3})
    ]
    assert [(r.forked, r.runs) for r in runs] == [(True, 1), (False, 1), (False, 3)]


def test_a_build_that_is_not_what_it_claims_is_unavailable(corpus, tmp_path):
    corpus.add(1)
    done = run(corpus.suite, wheels=fakes.wheel(tmp_path, "3.4.0", "__version__ = '3.3.1'"))
    assert (done.status, done.results[0].outcome) == (Exit.NO_EVIDENCE, Outcome.UNAVAILABLE)


def test_ctrl_c_is_raised_unless_a_partial_run_is_asked_for(corpus, monkeypatch):
    corpus.add(1)

    def interrupted(*_):
        raise KeyboardInterrupt
        yield

    monkeypatch.setattr(local, "run", interrupted)
    with pytest.raises(KeyboardInterrupt):
        run(corpus.suite)
    assert run(corpus.suite, partial=True).status == Exit.NO_EVIDENCE


def test_gate_bisect_and_match_return_data(corpus, capfd):
    corpus.add(1, NEW_BUG, 'affected = [{ introduced = "3.3" }]', BOOM)
    blocked = gate(corpus.suite, candidate="3.3.1", baseline="3.2.2")
    assert (blocked.status, blocked.blockers[0].change) == (Exit.SURPRISE, Change.REGRESSED)
    assert [result.forked for result in blocked.results] == [True, False]
    assert gate(corpus.suite, candidate="3.3.1", baseline="3.3.0").status == Exit.OK
    found = bisect(corpus.suite, "1", envs=["2.6.2", "3.2.2", "3.3.0", "3.3.1"]).boundary
    assert (found.before.env, found.after.env, found.introduced) == ("3.2.2", "3.3.0", True)
    assert [one.repro for one in match("ValueError: boom", corpus.suite)] == ["issue-1"]
    assert capfd.readouterr() == ("", "")
    with pytest.raises(InputError, match="one --baseline for each"):
        gate(corpus.suite, candidate=["3.3.1", "3.3.0"], baseline="3.2.2")


def test_a_boundary_that_does_not_repeat_is_not_reported(corpus, tmp_path):
    script = f"""\
        import os, paddle
        if paddle.release >= (3, 3) and not os.path.exists("{tmp_path}/seen"):
            os.mkdir("{tmp_path}/seen")
            raise ValueError("boom")
    """
    corpus.add(1, script, 'affected = [{ introduced = "3.3" }]')
    done = bisect(corpus.suite, "1", envs=["3.2.2", "3.3.1"])
    assert (done.boundary, done.unsteady, done.status) == (None, True, Exit.NO_EVIDENCE)

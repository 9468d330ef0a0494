"""Repros through plain pytest, on a stand-in for Paddle."""

from xml.etree import ElementTree

import pytest
from helpers import run_pytest

pytestmark = pytest.mark.usefixtures("fake_paddle")
OLD_BUG = "import paddle\nprint('said so')\nif paddle.release < (1, 7): raise ValueError('boom')"
FIXED = 'affected = [{ fixed = "1.7" }]'


@pytest.mark.parametrize("workers", ["-n0", "-n2"])
def test_pytest_shows_a_known_bug_as_xfail_and_a_surprise_as_a_failure(corpus, workers):
    corpus.add(20270, OLD_BUG, FIXED)
    corpus.add(1, keys="affected = [{}]")
    args = ["repros/", workers, "--paddle-env=1.6.1", "--paddle-env=1.8.5", "--junitxml=junit.xml"]
    done = run_pytest(corpus.home, *args, "-k", "20270")
    assert (done.returncode, "1 passed" in done.stdout, "1 xfailed" in done.stdout) == (
        0,
        True,
        True,
    )
    done = run_pytest(corpus.home, *args, "-k", "1.6.1")
    assert done.returncode == 1
    cases = ElementTree.parse(corpus.home / "junit.xml").iter("testcase")
    assert {case.get("classname"): case[0].tag for case in cases} == {
        "repros.issue-1": "failure",
        "repros.issue-20270": "skipped",
    }


def test_pytest_takes_a_cells_id_and_uses_our_exit_statuses(corpus):
    corpus.add(1, keys='affected = []\napplies = { before = "1.7" }')
    assert "1 passed" in run_pytest(corpus.home, "repros/issue-1::1.6.1").stdout
    assert run_pytest(corpus.home, "repros/issue-1::1.8.5").returncode == 3
    assert run_pytest(corpus.home, "repros", "--paddle-env=nope").returncode == 2


def test_pytest_still_runs_ordinary_tests_beside_repros(corpus):
    corpus.add(1)
    (corpus.root / "test_mine.py").write_text("def test_it(): assert False")
    done = run_pytest(corpus.home, "repros", "--paddle-env=1.6.1")
    assert (done.returncode, "1 failed, 1 passed" in done.stdout) == (1, True)


@pytest.mark.parametrize("workers", ["-n0", "-n2"])
def test_many_cells_at_any_depth_each_get_their_own_result(corpus, workers):
    for number in range(60):
        corpus.add(
            f"deep/er/r{number}",
            OLD_BUG if number % 3 else "import paddle",
            FIXED if number % 3 else "affected = []",
        )
    done = run_pytest(corpus.home, "repros", workers, "--paddle-env=1.6.1", "-k", "not r59")
    assert (done.returncode, "20 passed" in done.stdout, "39 xfailed" in done.stdout) == (
        0,
        True,
        True,
    )


@pytest.mark.parametrize("args", [[], ["."], ["tests"], ["docs", "tests"]])
def test_another_projects_tests_are_left_alone(corpus, args):
    project = corpus.home
    corpus.add(1)
    corpus.root.rename(project / "fixtures")
    for folder in ("docs", "tests"):
        (project / folder).mkdir()
        (project / folder / "issue.toml").write_text("[template]")
    (project / "fixtures").rename(project / "tests" / "fixtures")
    test = "import sys\ndef test_it(): assert 'paddle_repros.execution' not in sys.modules"
    (project / "tests" / "test_mine.py").write_text(test)
    done = run_pytest(project, *args)
    assert (done.returncode, "1 passed in" in done.stdout) == (0, True), done.stdout


def test_collecting_counts_the_cells(corpus):
    corpus.add(1)
    done = run_pytest(corpus.home, "repros", "--collect-only", "-q")
    assert "repros/issue-1::3.3.1" in done.stdout
    assert (done.returncode, "4 tests collected" in done.stdout) == (0, True)


def test_pytests_own_options_work_or_are_refused(corpus):
    corpus.add(1, OLD_BUG, FIXED)
    cell = "repros/issue-1::1.6.1"
    assert "said so" not in run_pytest(corpus.home, cell).stdout
    assert "said so" in run_pytest(corpus.home, cell, "-s").stdout
    done = run_pytest(corpus.home, cell, "--runxfail")
    assert (done.returncode, "1 failed" in done.stdout) == (1, True)
    done = run_pytest(corpus.home, cell, "--pdb")
    assert (done.returncode, "cannot reach a repro" in done.stderr + done.stdout) == (2, True)

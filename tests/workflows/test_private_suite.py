"""A team's own suite, through the command and through nox, on a stand-in for Paddle."""

import subprocess
import sys

import pytest
from helpers import cli

pytestmark = pytest.mark.usefixtures("fake_paddle")


@pytest.fixture
def team(corpus):
    script = "import paddle, helper\nif paddle.release >= (3, 3): helper.fail()"
    folder = corpus.add("models/ranker", script, 'affected = [{ introduced = "3.3" }]')
    (folder / "helper.py").write_text("def fail(): raise ValueError(open('data.txt').read())")
    (folder / "data.txt").write_text("boom")
    corpus.add("ML-7", head='title = "Ours"\nupstream = "https://bugs.example/ML-7"\n')
    corpus.add(
        "keeps working", "import paddle\nassert paddle", failure="", head='title = "Plain"\n'
    )
    return corpus


def test_it_is_run_recorded_gated_and_rendered(team):
    done, found = team.run("--env=3.2.2", "--env=3.3.1", "--record")
    assert (done.returncode, found["ranker", "3.3.1"]["outcome"]) == (0, "reproduced")
    assert len(list(team.home.glob("reports/results/*.jsonl"))) == 3
    done = team.gate("3.3.1", "3.2.2", "--markdown", team.home / "gate.md")
    assert done.stdout.splitlines()[-1] == "Gate: blocked by ranker"
    assert team.cli("report", "--out", team.home / "site", "--repros=@shipped").returncode == 0
    pages = team.home / "site" / "bugs"
    assert 'href="https://bugs.example/ML-7"' in (pages / "ML-7.html").read_text()
    assert "Upstream" not in (pages / "keeps working.html").read_text()
    assert (pages / "issue-20270.html").exists()
    assert "  ranker  A bug" in team.cli("upgrade", "3.2.2", "3.3.1").stdout


def test_it_has_its_own_nox_sessions(team):
    noxfile = "from paddle_repros.nox_sessions import add_sessions\nadd_sessions('repros')"
    (team.home / "noxfile.py").write_text(noxfile)

    def nox(*args):
        command = [sys.executable, "-m", "nox", *args]
        return subprocess.run(command, cwd=team.home, capture_output=True, text=True)

    assert "repro-issue-20270" not in nox("-l").stdout
    assert "1 reproduced, 3 passed; no surprises" in nox("-s", "repro-ranker").stdout
    assert nox("-s", "gate", "--", "--candidate=3.3.1", "--baseline=3.2.2").returncode == 1


def test_the_command_tells_its_version_and_logs_when_asked(team):
    assert cli("--version").stdout.startswith("paddle-repros 0.")
    assert "ranker on 3.3.1: reproduced" in team.cli("run", "--env=3.3.1", "-v").stderr
    assert "ranker on 3.3.1" not in team.cli("run", "--env=3.3.1").stderr

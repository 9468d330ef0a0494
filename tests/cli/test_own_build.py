"""A maintainer's loop, in a virtual environment of their own with the real 3.3.1."""

import json
import os
import subprocess

import pytest
from helpers import COMMAND, cells, cli, env_named, snapshot

from paddle_repros.envs import install

pytestmark = pytest.mark.paddle
LOSS = "nn/functional/loss.py"
FIX = "if ignore_index >= 0:  # ignore label", "if True:  # ignore label"


@pytest.fixture
def own(tmp_path):
    """Its libraries are links to the cache's, and its Python files are copies."""
    with install.use(env_named("3.3.1")) as ready:
        subprocess.run(
            [f"{ready.prefix}/bin/python", "-m", "venv", "--without-pip", tmp_path / "v"]
        )
        site = "lib/python3.10/site-packages"
        subprocess.run(["cp", "-rs", f"{ready.prefix}/{site}/.", tmp_path / "v" / site], check=True)
        source = tmp_path / "v" / site / "paddle" / LOSS
        text = source.read_text()
        source.unlink()
        source.write_text(text)
        assert FIX[0] in text
        yield tmp_path / "v", source


def test_a_patch_turns_just_its_own_bug(own, tmp_path):
    venv, source = own

    def outcomes():
        before = snapshot(venv)
        cli("run", "--api", "F.cross_entropy", "--python", venv, "--json", tmp_path / "r.json")
        assert snapshot(venv) == before
        return {name: c["outcome"] for (name, _), c in cells(tmp_path / "r.json").items()}

    before = outcomes()
    source.write_text(source.read_text().replace(*FIX))
    assert len(before) > 3
    assert outcomes().items() - before.items() == {("issue-48663", "passed")}
    assert before["issue-48663"] == "reproduced"
    out = tmp_path / "c.json"
    cli("compare", "--python", venv, "--baseline=3.3.1", "--api=cross_entropy", "--json", out)
    assert json.loads(out.read_text())["covered"]["probes"]


def test_git_bisect_steps_round_a_commit_that_does_not_import(own):
    venv, source = own
    broken, fixed = source.read_text(), source.read_text().replace(*FIX)

    def git(*args):
        who = ["-c", "user.name=a", "-c", "user.email=a@example.com"]
        done = subprocess.run(
            ["git", *who, *args], cwd=source.parent, capture_output=True, text=True
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    git("init", "-q")
    history = [fixed, fixed, fixed, fixed + "def (", fixed, broken, broken, broken]
    for number, text in enumerate(history):
        source.write_text(f"{text}# {number}\n")
        git("add", source.name)
        git("commit", "-qm", f"step {number}")
    git("bisect", "start", "HEAD", "HEAD~7")
    told = git("bisect", "run", *COMMAND, "verdict", "48663", "--python", os.fspath(venv))
    assert "cannot tell" in told and "SyntaxError" in told
    assert git("log", "-1", "--format=%s", "refs/bisect/bad") == "step 5\n"

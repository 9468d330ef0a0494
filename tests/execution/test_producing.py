"""Repros of two builds."""

import subprocess

import fakes
import pytest
from helpers import run_pytest

pytestmark = pytest.mark.usefixtures("fake_paddle")
SAVE = "import os, paddle\nos.mkdir('m')\nopen('m/模型', 'w').write(paddle.__version__)\n"
LOAD = "import paddle\nassert open('m/模型').read() == '2.6.2' != paddle.__version__"


def add(corpus, save, env="2.6.2", script=LOAD, affected="[]"):
    keys = f'affected = {affected}\nproducer = {{ script = "save.py", env = "{env}" }}'
    (corpus.add(1, script, keys) / "save.py").write_text(save)


def outcomes(corpus):
    return {cell["outcome"] for cell in corpus.run("--env=3.2.2", "--env=3.3.1")[1].values()}


def test_it_is_made_once_and_again_when_the_producer_changes(corpus, tmp_path):
    counting = f"{SAVE}open({str(tmp_path / 'runs')!r}, 'a').write('x')\n"
    for save, runs in [(counting, "x"), (counting, "x"), (counting + "#", "xx")]:
        add(corpus, save)
        assert outcomes(corpus) == {"passed"}
        assert (tmp_path / "runs").read_text() == runs


@pytest.mark.parametrize(
    ("save", "reason"),
    [
        (SAVE + "raise ValueError('boom')", "save.py on 2.6.2, failed: ValueError: boom"),
        (SAVE + "os._exit(0)", "before its end"),
        ("import paddle", "wrote nothing"),
        ("open('big', 'wb').truncate(40 << 20)", "wrote over 32 MB"),
    ],
)
@pytest.mark.parametrize("script", ["import paddle", "raise ValueError('boom')"])
def test_a_producer_that_fails_is_neither_the_bug_nor_a_pass(corpus, save, reason, script):
    add(corpus, save, script=script, affected="[{}]")
    done, cells = corpus.run("--env=3.3.1")
    (cell,) = cells.values()
    assert (done.returncode, cell["outcome"]) == (3, "unavailable") and reason in cell["seen"]


@pytest.mark.parametrize(("env", "cause"), [("2.6.9", "did you mean"), ("latest", "never moves")])
def test_a_producers_build_must_be_a_fixed_one(corpus, env, cause):
    add(corpus, SAVE, env)
    done = corpus.cli("run", "--env=3.3.1")
    assert done.returncode == 2 and cause in done.stderr and "issue-1" in done.stderr


def test_every_front_has_its_files(corpus, tmp_path):
    add(corpus, SAVE)
    assert run_pytest(corpus.home, "repros", "--paddle-env=3.3.1", "-n2").returncode == 0
    assert corpus.cli("debug", 1, "--env=3.3.1").returncode == 0
    assert "passes" in corpus.cli("try", corpus.root / "issue-1", "--env=3.3.1").stdout
    assert corpus.gate("3.3.1", "3.2.2").returncode == 0
    corpus.cli("export", 1, "--out", tmp_path / "test_1.py")
    fakes.environment(tmp_path / "v")
    assert subprocess.run([tmp_path / "v/bin/python", tmp_path / "test_1.py"]).returncode == 0

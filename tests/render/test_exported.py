import ast
import subprocess
import sys

import fakes
import pytest
from helpers import CRASH, SEGV
from hypothesis import given
from hypothesis import strategies as st

from paddle_repros import Suite
from paddle_repros.model.repro import untracked
from paddle_repros.render import exported

THREAD = "import threading\nthreading.Thread(target=lambda: 1 / 0).start()"
CHILD = "import multiprocessing as m\np = m.Process(target=lambda: 1 / 0)\np.start()\np.join()"


def script_in(module):
    (value,) = (n.value for n in ast.parse(module).body if ast.unparse(n).startswith("SCRIPT ="))
    return ast.literal_eval(value)


@given(st.lists(st.sampled_from(["'''", '"""', "'", "\\", "\n", "\r", "é", "\x1b", "{{ a }}"])))
def test_any_text_stays_text(parts):
    text = "a" + "".join(parts) + "\n"
    assert script_in(exported.module(untracked(text, text))) == text


def test_every_shipped_repro_exports():
    for repro in Suite().select():
        assert script_in(exported.module(repro)) == repro.script


@pytest.fixture
def unittest_of(corpus, tmp_path):
    fakes.environment(tmp_path / "venv")

    def run(*numbers):
        for number in numbers:
            done = corpus.cli("export", number, "--out", tmp_path / f"tests/test_{number}.py")
            assert done.returncode == 0, done.stderr
        command = [tmp_path / "venv/bin/python", "-m", "unittest"]
        return subprocess.run(
            command, cwd=tmp_path / "tests", capture_output=True, text=True
        ).stderr

    return run


def test_each_way_to_fail_fails_its_own_test_alone(corpus, unittest_of, monkeypatch):
    failing = [CRASH, "assert 0", THREAD, CHILD, "import os\nos._exit(0)"]
    for number, script in enumerate([*failing, "import paddle", "import sys\nsys.exit(0)"], 1):
        corpus.add(number, script, failure=SEGV)
    monkeypatch.setenv("PYTHONOPTIMIZE", "1")
    told = unittest_of(*range(1, 8))
    assert "Ran 7 tests" in told and "FAILED (failures=5)" in told
    assert "test_issue_6" not in told and "test_issue_7" not in told


def test_a_hang_fails(corpus, tmp_path, monkeypatch):
    monkeypatch.setattr(exported, "_IMPORT_SECONDS", 0)
    corpus.add(1, "import time\ntime.sleep(600)", "affected = []\ntimeout = 1")
    (tmp_path / "test_1.py").write_text(exported.module(corpus.load(1)))
    done = subprocess.run([sys.executable, tmp_path / "test_1.py"], capture_output=True)
    assert done.returncode == 1 and b"still running after 1 s" in done.stderr


def test_files_variables_and_packages_go_with_it(corpus, unittest_of):
    script = "import os, lib.helper\nassert os.environ['A'] == open('d', encoding='utf-8').read()"
    folder = corpus.add(1, script, 'affected = []\nenv = { A = "值" }')
    (folder / "lib").mkdir()
    (folder / "lib/helper.py").write_text("import paddle\n")
    (folder / "d").write_text("值")
    corpus.add(2, "assert 0", 'affected = []\npackages = ["six==1.16.0"]')
    assert "OK (skipped=1)" in unittest_of(1, 2)


def test_no_file_is_written_over(corpus, tmp_path):
    corpus.add(1)
    (tmp_path / "mine.py").write_text("mine")
    assert corpus.cli("export", 1, "--out", tmp_path / "mine.py").returncode == 2
    assert (tmp_path / "mine.py").read_text() == "mine"

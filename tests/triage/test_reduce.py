import signal
import subprocess

import pytest
from helpers import COMMAND, cli, eventually
from hypothesis import given
from hypothesis import strategies as st

from paddle_repros.storage import paths
from paddle_repros.triage.reduction import shrink


@given(st.sets(st.integers(0, 11), min_size=1))
def test_only_the_needed_statements_are_left(numbers):
    script = "".join(f"# note\nif x:\n    f(\n        {n},\n    )\n    g()\n\n" for n in range(12))
    kept = []
    smallest = shrink(script, lambda s: all(f" {n},\n" in s for n in numbers), kept.append)
    assert (
        smallest
        == kept[-1]
        == "".join(f"if x:\n    f(\n        {n},\n    )\n" for n in sorted(numbers))
    )


@pytest.mark.paddle
def test_the_result_still_fails_on_the_bad_release_and_passes_on_the_good(tmp_path):
    original = (paths.REPROS / "issue-20270" / "repro.py").read_text()
    (tmp_path / "a.py").write_text(original)
    done = cli("reduce", tmp_path / "a.py", "--bad=1.6.1", "--good=1.8.5")
    assert (done.returncode, (tmp_path / "a.py").read_text()) == (0, original)
    assert "--workaround" not in (tmp_path / "a.reduced.py").read_text()
    told = cli("try", tmp_path / "a.reduced.py", "--env=1.6.1", "--env=1.8.5").stdout.splitlines()
    assert ("ShapeTensor" in told[0], told[1]) == (True, "1.8.5  passes")
    assert cli("reduce", tmp_path / "a.py", "--bad=1.6.1").returncode == 2, "it overwrites nothing"


@pytest.mark.paddle
def test_ctrl_c_keeps_the_best_so_far(tmp_path):
    script = "import time, paddle\n" + "x = 1\n" * 200 + "assert time.sleep(0.5), 'boom'\n"
    (tmp_path / "a.py").write_text(script)
    best = tmp_path / "a.reduced.py"
    with subprocess.Popen([*COMMAND, "reduce", tmp_path / "a.py", "--bad=1.6.1"]) as run:
        eventually(lambda: best.exists() and best.read_text() != script)
        run.send_signal(signal.SIGINT)
        assert run.wait(60) == 3
    assert "boom" in best.read_text()
    assert len(best.read_text()) < len(script)

import re

import pytest
from helpers import cli

pytestmark = pytest.mark.paddle


def test_a_boundary_among_releases_comes_with_its_commit_range():
    done = cli("bisect", "20270", "--matrix=default")
    assert done.returncode == 0
    assert "This is fixed in **1.8.5**." in done.stdout
    assert re.search(r"compare/[0-9a-f]{40}\.\.\.[0-9a-f]{40}\n", done.stdout)
    assert "one boundary of possibly several" in done.stdout


def test_an_unusable_wheel_is_stepped_round(real_wheel, tmp_path):
    broken = tmp_path / "paddlepaddle-1.7.0-cp37-cp37m-linux_x86_64.whl"
    broken.write_text("not a wheel")
    (tmp_path / "list").write_text(f"{real_wheel('1.6.1')}\n{broken}\n\n{real_wheel('1.8.5')}\n")
    done = cli("bisect", "20270", "--wheels", tmp_path / "list")
    assert done.returncode == 0
    assert "It may turn earlier: wheel-1.7.0 gave no answer." in done.stdout


def test_another_failure_is_not_a_side_of_a_boundary(corpus):
    corpus.add(1, "import paddle\npaddle.to_tensor")
    done = corpus.cli("bisect", "1", "--env=1.6.1", "--env=3.3.1")
    assert (done.returncode, "No boundary found" in done.stdout) == (3, True)


def test_builds_out_of_order_are_refused():
    done = cli("bisect", "20270", "--env=1.8.5", "--env=1.6.1")
    assert (done.returncode, "oldest first" in done.stderr) == (2, True)

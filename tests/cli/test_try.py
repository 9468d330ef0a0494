import json

import pytest
from helpers import cli

from paddle_repros.storage import paths


@pytest.mark.paddle
def test_a_timeline_groups_like_failures_and_tells_an_absent_api(tmp_path):
    script = tmp_path / "my 脚本.py"
    script.write_text(
        "import paddle\npaddle.to_tensor\nraise KeyError('%r in %s' % (object(), __file__))"
    )
    done = cli("try", script, "--json", tmp_path / "out.json")
    groups = json.loads((tmp_path / "out.json").read_text())["timeline"]
    assert done.returncode == 0
    assert [group["envs"] for group in groups] == [["1.6.1", "1.8.5"], ["2.6.2", "3.3.1"]]
    assert groups[0]["state"].startswith("API absent")
    assert "| 2.6.2 to 3.3.1 | KeyError" in done.stdout


@pytest.mark.paddle
def test_a_report_becomes_a_passing_repro(corpus, tmp_path):
    code = (paths.REPROS / "issue-20270" / "repro.py").read_text()
    (tmp_path / "report.md").write_text(f"Paddle 1.6.1 fails:\n```python\n{code}```")
    assert corpus.cli("new", tmp_path / "report.md", "--upstream=#7").returncode == 0
    assert corpus.cli("run").returncode == 3, "a draft stays out of runs"
    envs = ["--env=1.6.1", "--env=1.8.5"]
    assert (
        corpus.cli("try", corpus.root / "issue-7", "--save", "--title=A bug", *envs).returncode == 0
    )
    done, found = corpus.run(*envs)
    assert (done.returncode, [cell["outcome"] for cell in found.values()]) == (
        0,
        ["reproduced", "passed"],
    )
    assert found["issue-7", "1.6.1"]["failure"].endswith(
        "Input ShapeTensor cannot be found in Op reshape2"
    )


@pytest.mark.paddle
def test_a_script_that_never_fails_is_not_saved(corpus, tmp_path):
    (tmp_path / "a.py").write_text("import paddle")
    done = corpus.cli(
        "try", tmp_path / "a.py", "--save", "--upstream=7", "--title=x", "--env=1.6.1"
    )
    assert (done.returncode, list(corpus.root.iterdir())) == (2, [])

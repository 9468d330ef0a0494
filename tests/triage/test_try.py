import json

import pytest
from helpers import ANOTHER, THE_BUG, cli, result

from paddle_repros import paths
from paddle_repros.core.builds import Build
from paddle_repros.core.observation import Observation
from paddle_repros.errors import InputError
from paddle_repros.triage.saving import Draft, issue_from
from paddle_repros.triage.trying import is_absent_api

MISSING = "module 'paddle' has no attribute 'x'"


def test_a_name_that_paddle_itself_misses_is_a_failure_and_no_absent_api():
    assert is_absent_api(Observation("exception", ("AttributeError",), MISSING, in_script=True), "")
    assert not is_absent_api(Observation("exception", ("AttributeError",), MISSING), "")
    keyword = Observation("exception", ("TypeError",), "f() got an unexpected keyword argument 'k'")
    assert [is_absent_api(keyword, script) for script in ("f(k=1)", "g()")] == [True, False]


def test_two_builds_of_one_release_that_differ_are_not_saved_as_a_fix():
    build = Build("paddlepaddle", "3.3.1", "3.10")
    results = [
        result("other-failure", build=build, observation=THE_BUG),
        result("passed", build=build),
    ]
    with pytest.raises(InputError, match="one release, but differ"):
        issue_from(Draft("A bug", "a/b#1"), results, 30)


def test_saving_keeps_an_unlike_failure_apart_from_the_bug():
    runs = {
        "1.8.5": ("not-applicable", ANOTHER),
        "2.0.0": ("other-failure", THE_BUG),
        "2.2.2": ("other-failure", ANOTHER),
        "2.6.2": ("passed", None),
        "3.3.1": ("other-failure", THE_BUG),
    }
    results = [
        result(outcome, env=v, build=Build("paddlepaddle", v, "3.7"), observation=seen)
        for v, (outcome, seen) in runs.items()
    ]
    issue = issue_from(Draft("A bug", "a/b#1"), results, 30)
    assert list(map(str, issue.failure)) == ["ValueError: it went boom"]
    assert [v for v in runs if issue.affects(v) and not issue.mask_on(v)] == ["2.0.0", "3.3.1"]
    assert (issue.applies.since, [v for v in runs if issue.mask_on(v)]) == ("2.0.0", ["2.2.2"])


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

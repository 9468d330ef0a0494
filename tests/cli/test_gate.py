import json
import shutil
from xml.etree import ElementTree

import pytest

from paddle_repros.storage import paths

pytestmark = pytest.mark.paddle


@pytest.fixture
def gate(corpus):
    """20270 is fixed between 1.6.1 and 1.8.5, so the other way round it is a regression."""
    folder = shutil.copytree(paths.REPROS / "issue-20270", corpus.root / "issue-20270")
    text = (folder / "issue.toml").read_text()
    (folder / "issue.toml").write_text(text.replace('title = "', 'title = "<b>*x*\\u001b '))
    return lambda new, old, *args: corpus.cli("gate", "--candidate", new, "--baseline", old, *args)


def test_a_regression_blocks_though_the_metadata_knows_of_it(gate, tmp_path):
    outputs = [f"--{kind}={tmp_path / kind}" for kind in ("json", "markdown", "junitxml")]
    done = gate("1.6.1", "1.8.5", *outputs)
    assert (done.returncode, done.stdout.splitlines()[-1]) == (1, "Gate: blocked by issue-20270")
    document = json.loads((tmp_path / "json").read_text())
    assert (document["verdict"], document["findings"][0]["change"]) == ("blocked", "regressed")
    assert not any(r.get("forked") for r in document["results"] if r["outcome"] == "passed")
    assert r"\<b\>\*x\*\\x1b" in (tmp_path / "markdown").read_text()
    failure = ElementTree.parse(tmp_path / "junitxml").find("testcase/failure")
    assert "<b>*x*\\x1b" in failure.get("message")


def test_a_fix_is_listed_and_a_known_bug_passes(gate):
    done = gate("1.8.5", "1.6.1")
    assert (done.returncode, "Fixed: 1" in done.stdout) == (0, True)
    done = gate("1.6.1", "1.6.1-py27")
    assert (done.returncode, "Present in both: 1" in done.stdout) == (0, True)


@pytest.mark.parametrize(
    ("keys", "status", "told"),
    [
        ('reason = "accepted"\nexpires = 2999-01-01', 3, "Waived until 2999-01-01: accepted"),
        ('reason = "accepted"\nexpires = 2020-01-01', 1, "expired on 2020-01-01"),
        ("expires = 2999-01-01", 2, "missing required field `reason`"),
        ('reason = "accepted"', 2, "missing required field `expires`"),
    ],
)
def test_a_waiver_needs_a_reason_and_an_expiry(gate, tmp_path, keys, status, told):
    """Once waived it no longer blocks, but an older candidate still does not pass."""
    (tmp_path / "waivers.toml").write_text(f"[[waiver]]\nrepro = 20270\n{keys}")
    done = gate("1.6.1", "1.8.5", "--waivers", tmp_path / "waivers.toml")
    assert done.returncode == status
    assert told in done.stdout + done.stderr


def test_a_cut_short_wheel_does_not_pass(gate, tmp_path, real_wheel):
    cut = tmp_path / real_wheel("1.6.1").name
    cut.write_bytes(real_wheel("1.6.1").read_bytes()[:-1000])
    done = gate(cut, "1.6.1")
    assert (done.returncode, "cut short" in done.stdout) == (3, True)


def test_a_gate_in_which_nothing_ran_does_not_pass(gate):
    assert gate("3.3.1", "3.2.2").returncode == 3


def test_a_large_gate_runs_a_sample_and_each_fix_in_new_processes(corpus, fake_paddle):
    for number in range(1, 101):
        corpus.add(number)
    fixed = "import paddle\nif paddle.release < (3, 3):\n    raise ValueError('boom')"
    corpus.add(2, fixed, 'affected = [{ fixed = "3.3.0" }]')
    done, cells = corpus.run("--candidate", "3.3.1", "--baseline", "3.2.2", command="gate")
    anew = [name for (name, env), c in cells.items() if env == "3.3.1" and not c.get("forked")]
    assert done.returncode == 0 and len(anew) == 35 and "issue-2" in anew


def test_a_narrowed_gate_takes_waivers_of_the_other_repros_too(corpus, fake_paddle, tmp_path):
    corpus.add(1, "import paddle  # pooling")
    corpus.add(2)
    (tmp_path / "w.toml").write_text(
        '[[waiver]]\nrepro = 2\nreason = "Later."\nexpires = 2999-01-01'
    )
    done = corpus.gate("3.3.1", "3.2.2", "-k", "pooling", "--waivers", tmp_path / "w.toml")
    assert done.returncode == 0 and "not selected (1): issue-2" in done.stdout

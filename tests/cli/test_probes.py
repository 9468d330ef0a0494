"""`compare`, `probe`, `track` and `writeup`, and the probes' part in a gate and a night."""

import datetime
import json

import fakes
import msgspec
import pytest
from helpers import TODAY, cli

import paddle_repros
from paddle_repros import Comparison, Difference, Exit, Suite
from paddle_repros.model.build import Build
from paddle_repros.model.comparison import Kind
from paddle_repros.probes import session
from paddle_repros.render import comparison, gate
from paddle_repros.workflows import comparing, nights

fake = pytest.mark.usefixtures("fake_paddle")
PAIR = ("--candidate=3.3.1", "--baseline=3.2.2")
BUILDS = {version: Build("paddlepaddle", version, "3.10") for version in ("3.2.2", "3.3.1")}
WRONG = Difference("paddle.sin:value:abc123", "paddle.sin", Kind.VALUE, "eager", "1", "<b>", "```")


@pytest.fixture
def finds(monkeypatch):
    """Invent what the probes find, to test what is made of it."""
    asked = []

    def finds(*differences, problem=None):
        def run(new, old, scope, jobs):
            asked.append((new.name, old.name))
            return Comparison(new.name, old.name, {}, list(differences), problem=problem)

        monkeypatch.setattr(session, "run", run)
        return asked

    return finds


def waiver(tmp_path, difference=WRONG.id, days=0):
    path, expires = tmp_path / "waivers.toml", TODAY + datetime.timedelta(days)
    path.write_text(f'[[waiver]]\ndifference = "{difference}"\nreason = "x"\nexpires = {expires}')
    return path


def test_probes_run_unasked_only_beside_the_whole_shipped_corpus(corpus):
    cases = [(Suite(), ()), (Suite("@shipped"), ()), (Suite(), "38900"), (corpus.suite, ())]
    cases.append((Suite("@shipped", corpus.root), ()))
    assert [comparing.are_owed(*case, None) for case in cases] == [True, True, False, False, False]


@fake
def test_a_difference_blocks_the_gate_until_that_one_is_waived(corpus, finds, tmp_path):
    corpus.add(1)
    finds(WRONG)

    def run(**options):
        return paddle_repros.gate(corpus.suite, candidate="3.3.1", baseline="3.2.2", **options)

    assert (run().status, "rests on the repros alone" in gate.text(run())) == (Exit.OK, True)
    blocked = run(probes=True)
    assert gate.text(blocked).endswith("Gate: blocked by 1 difference in the probes")
    assert "<failure" in gate.junit(blocked) and "\\<b\\>" in gate.markdown(blocked)
    assert json.loads(gate.json(blocked))["probes"][0]["differences"][0]["api"] == "paddle.sin"
    assert run(probes=True, waivers=waiver(tmp_path)).status == Exit.OK
    assert run(probes=True, waivers=waiver(tmp_path, days=-1)).status == Exit.SURPRISE
    other = waiver(tmp_path, "paddle.sin:value:ffffff")
    assert run(probes=True, waivers=other).status == Exit.SURPRISE


@fake
def test_a_waiver_needs_a_whole_id(corpus, tmp_path):
    corpus.add(1)
    done = corpus.gate("3.3.1", "3.2.2", "--waivers", waiver(tmp_path, "paddle.sin"))
    assert (done.returncode, "waivers.toml" in done.stderr) == (2, True)


@fake
def test_a_build_that_cannot_be_probed_is_missing_evidence(corpus, tmp_path):
    corpus.add(1)
    runs = [corpus.gate("3.3.1", "3.2.2", "--probes"), cli("compare", *PAIR), cli("probe")]
    assert [(done.returncode, "Evidence is missing: " in done.stdout) for done in runs] == [
        (3, True)
    ] * 3


@fake
def test_a_gate_of_old_builds_says_that_it_rests_on_the_repros(corpus, monkeypatch):
    corpus.add(1)
    monkeypatch.setattr(comparing, "are_owed", lambda suite, named, asked: asked is not False)
    pair = {"candidate": "1.8.5", "baseline": "1.6.1"}
    done = paddle_repros.gate(corpus.suite, **pair)
    assert (done.status, "rests on the repros alone" in gate.text(done)) == (Exit.OK, True)
    assert paddle_repros.gate(corpus.suite, **pair, probes=True).status == Exit.NO_EVIDENCE
    assert paddle_repros.compare(**pair).status == Exit.NO_EVIDENCE


@fake
def test_a_baselines_results_are_kept_and_a_candidates_never(corpus, tmp_path):
    script = f"import paddle\nopen({str(tmp_path / 'runs')!r}, 'a').write(paddle.__version__[2])"
    corpus.add(1, script)
    first, second = (corpus.gate("3.3.1", "3.2.2").stdout for _ in range(2))
    assert ("were kept" in first, "1 were kept" in second) == (False, True)
    corpus.add(1, f"{script}  # edited")
    assert corpus.gate("3.3.1", "3.2.2").returncode == 0
    assert "".join(sorted((tmp_path / "runs").read_text())) == "22333"


@fake
def test_a_night_probes_its_own_build_against_the_release_before(
    corpus, finds, tmp_path, loopback_index
):
    corpus.add(1)
    url, offer = loopback_index
    wheel = fakes.wheel(tmp_path)
    (tmp_path / "paddlepaddle-3.3.1-cp310-cp310-linux_x86_64.whl").touch()
    offer(*tmp_path.glob("*3.3.1*.whl"))
    asked = finds(WRONG)
    options = {"sources": [f"dev={wheel}"], "releases_index": url, "probes": True}
    assert nights.nightly(corpus.suite, **options).status == Exit.SURPRISE
    assert asked == [("own-dev", "3.3.1")]
    assert nights.nightly(corpus.suite, **options, waivers=waiver(tmp_path)).status == Exit.OK

    jobs = tmp_path / "jobs"
    chosen = ("--env=dev", "--env=3.3.1", f"--source=dev={wheel}")
    cells = corpus.run(*chosen)[1]
    jobs.mkdir()
    (corpus.home / "out.json").rename(jobs / "run.json")
    build = msgspec.convert(cells["issue-1", "own-dev"]["build"], Build)

    def merged(**fields):
        done = Comparison("own-dev", "3.3.1", **{"builds": {"own-dev": build}, **fields})
        (jobs / "compare.json").write_text(comparison.json(done))
        return nights.nightly(corpus.suite, **options, merge=jobs).status

    assert nights.nightly(corpus.suite, **options, merge=jobs).status == Exit.NO_EVIDENCE
    assert merged(whole=True) == Exit.OK
    assert merged(whole=True, differences=[WRONG]) == Exit.SURPRISE
    assert merged(whole=False) == Exit.NO_EVIDENCE
    yesterdays = {"own-dev": msgspec.structs.replace(build, sha256="0" * 64)}
    assert merged(whole=True, builds=yesterdays) == Exit.NO_EVIDENCE
    options["probes"] = None
    assert merged(whole=True, builds=yesterdays, differences=[WRONG]) == Exit.SURPRISE


@fake
def test_an_older_candidate_is_probably_the_baseline(corpus, monkeypatch):
    corpus.add(1)
    done = lambda new, old, *_: Comparison(new.name, old.name, BUILDS)  # noqa: E731
    monkeypatch.setattr(session, "run", done)
    for sides, status in ((("3.3.1", "3.2.2"), Exit.OK), (("3.2.2", "3.3.1"), Exit.NO_EVIDENCE)):
        pair = dict(zip(("candidate", "baseline"), sides, strict=True))
        assert paddle_repros.compare(**pair).status == status
        assert paddle_repros.gate(corpus.suite, **pair, probes=True).status == status


def test_a_write_up_has_the_script_the_error_and_the_timeline(corpus):
    corpus.add(1, "import paddle  # the script", "affected = [{}]")
    assert corpus.cli("writeup", 1).returncode == 2
    corpus.record(1, {"3.2.2": "passed", "3.3.0": "reproduced", "3.3.1": "reproduced"})
    text = corpus.cli("writeup", 1).stdout
    wanted = ("# the script", "it went boom", "3.2.2 | passes", "3.3.0 to 3.3.1 | **fails**")
    assert [part for part in wanted if part not in text] == []


@pytest.fixture(scope="module")
def whole(tmp_path_factory):
    path = tmp_path_factory.mktemp("compare") / "found.json"
    assert cli("compare", *PAIR, "--json", path).returncode == 1
    return path


@pytest.mark.paddle
class TestOnRealPaddle:
    def test_both_known_regressions_of_3_3_are_found_among_few_entries(self, whole):
        found = json.loads(whole.read_text())
        known = {entry.get("repro") for entry in found["differences"]}
        kinds = {(entry["api"], entry["kind"]) for entry in found["differences"]}
        assert known >= {"issue-38900", "issue-77340"} and len(found["differences"]) <= 40
        assert ("paddle.uniform", "distribution") in kinds
        assert not {api for api, _ in kinds} & {"paddle.empty", "paddle.randn", "paddle.nn.Dropout"}
        assert len(found["covered"]["unreached"]) <= 0.15 * found["covered"]["apis"]

    def test_each_script_passes_on_the_baseline_and_fails_on_the_candidate(self, whole, corpus):
        entries = json.loads(whole.read_text())["differences"]
        for number, entry in enumerate(entries):
            assert len(entry["script"].splitlines()) < 25
            corpus.add(number, entry["script"], failure="")
        cells = corpus.run("--env=3.2.2", "--env=3.3.1")[1]
        passes = [
            [cells[f"issue-{n}", env]["outcome"] == "passed" for env in ("3.2.2", "3.3.1")]
            for n in range(len(entries))
        ]
        assert [e["id"] for e, p in zip(entries, passes, strict=True) if p != [True, False]] == []

    def test_a_finding_becomes_a_tracked_repro(self, whole, corpus):
        done = corpus.cli("track", whole, "paddle.uniform")
        assert done.returncode == 0, done.stderr
        issue = corpus.load("probe-uniform-distribution").issue
        assert (issue.affects("3.2.2"), issue.affects("3.3.1")) == (False, True)
        assert (
            "issue-38900" in corpus.cli("track", whole, "paddle.nn.functional.grid_sample").stderr
        )

    def test_one_build_is_held_to_finite_differences(self):
        done = paddle_repros.probe("3.3.1", apis=["masked_fill", "*.tanh", "*.dropout2d", "empty"])
        assert [(d.api, d.kind) for d in done.differences] == [("paddle.masked_fill", "gradient")]
        with pytest.raises(paddle_repros.InputError, match="did you mean masked_fill"):
            paddle_repros.probe("3.3.1", apis="masked_fil")

    def test_a_users_script_and_model_are_probed(self, tmp_path):
        script = tmp_path / "train.py"
        script.write_text(
            "import paddle\n"
            "net = paddle.nn.Sequential(paddle.nn.Conv2D(1, 2, 1), paddle.nn.Upsample([4, 4]))\n"
            "net(paddle.randn([1, 1, 2, 2]))\n"
            "spec = [paddle.static.InputSpec([None, 1, 2, 2])]\n"
            f"paddle.jit.save(net, {str(tmp_path / 'net')!r}, spec)\n"
        )
        pair = {"candidate": "3.3.1", "baseline": "3.2.2"}
        calls = paddle_repros.compare(**pair, scripts=script).differences
        saved = paddle_repros.compare(**pair, models=tmp_path / "net").differences
        assert [(d.api, d.routes, d.kind) for d in calls + saved] == [
            (api, ("predictor with oneDNN",), "error") for api in ("paddle.nn.Sequential", "net")
        ]
        script.write_text("import paddle\nassert paddle.uniform([999]).min() < 0, 'no negative'")
        assert "train.py" in {d.api for d in paddle_repros.compare(**pair, scripts=script).blockers}
        script.write_text("import paddle\npaddle.nothing")
        assert paddle_repros.compare(**pair, scripts=script).status == Exit.NO_EVIDENCE

import contextlib
import tempfile
from pathlib import Path

import fakes
import pytest
from helpers import Corpus, result
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from paddle_repros import run
from paddle_repros.execution import local
from paddle_repros.model.build import Build
from paddle_repros.rules.expectations import assess
from paddle_repros.storage import results as store
from paddle_repros.workflows.updating import check, update

ENVS = ["2.6.2", "3.3.1"]


class Killed(BaseException):
    pass


@settings(max_examples=25, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    st.lists(st.sampled_from(["passed", "reproduced", "other-failure"]), min_size=6, max_size=6),
    st.lists(st.tuples(st.integers(0, 5), st.booleans()), min_size=1, max_size=3),
)
def test_a_recording_that_is_killed_and_resumed_equals_one_that_was_not(outcomes, kills):
    def invented(plan, todo, jobs):
        for repro, env in todo:
            outcome = outcomes[int(repro.name[-1]) * 2 + ENVS.index(env.name)]
            build = Build("paddlepaddle", env.name, "3.10", identity=env.digest)
            digests = {"script_digest": repro.digest, "env_digest": env.digest}
            ran = result(outcome, repro.name, env.name, build=build, runs=1, **digests)
            yield assess(ran, repro.issue, env.name, env.device)

    def record(corpus, writes=99, halfway=False):
        left, add = iter(range(writes)), store.add

        def add_or_die(repro, records):
            if next(left, None) is not None:
                return add(repro, records)
            if halfway and (path := store.path_of(repro)).parent.exists():
                path.with_name(f".{path.name}.0.tmp").write_text('{"format')
            raise Killed

        with pytest.MonkeyPatch.context() as patch, contextlib.suppress(Killed):
            patch.setattr(local, "run", invented)
            patch.setattr(store, "add", add_or_die)
            run(corpus.suite, envs=ENVS, record=True)
        return {path.name: path.read_text() for path in corpus.home.glob("reports/results/*")}

    with tempfile.TemporaryDirectory() as folder:
        whole, resumed = (Corpus(Path(folder, name, "repros")) for name in "ab")
        for number in range(3):
            whole.add(number), resumed.add(number)
        for kill in kills:
            record(resumed, *kill)
        assert record(resumed) == record(whole)


@pytest.mark.usefixtures("fake_paddle")
def test_a_result_belongs_to_its_build_and_not_to_its_name(corpus, tmp_path):
    corpus.add(1, "import paddle\nif paddle.broken: raise ValueError('boom')")
    (tmp_path / "m.toml").write_text('[env.ours]\nlike = "3.3.1"')
    assert not run(corpus.suite, envs="3.3.1", record=True).results[0].recorded
    assert run(corpus.suite, matrix=tmp_path / "m.toml", record=True).results[0].recorded
    told = []
    for broken in (0, 1, 0):
        wheel = fakes.wheel(tmp_path, "3.3.1", f"broken = {broken}")
        (cell,) = run(corpus.suite, wheels=wheel, record=True).results
        told.append((cell.outcome, cell.recorded))
    assert told == [("passed", False), ("reproduced", False), ("passed", True)]
    assert len(store.read(corpus.load(1))) == 3
    assert check(corpus.suite).disagreeing == []


@pytest.mark.usefixtures("fake_paddle")
def test_only_a_record_that_answers_the_question_saves_a_run(corpus):
    folder = corpus.add(1)

    def is_reused(**options):
        return run(corpus.suite, envs="3.3.1", record=True, **options).results[0].recorded

    assert [is_reused(), is_reused(), is_reused(fresh=True), is_reused(repeat=2)] == [0, 1, 0, 0]
    (folder / "data").touch()
    assert [is_reused(), is_reused()] == [False, True]
    corpus.add(1, keys="affected = [{}]")
    assert not is_reused(), "a record that disagrees with issue.toml is measured again"


@pytest.mark.usefixtures("fake_paddle")
def test_update_writes_no_boundary_that_a_new_process_denies(corpus):
    folder = corpus.add(1, "import paddle\nraise ValueError('boom')", "affected = [{}]")
    corpus.record(1, {"3.3.0": "reproduced", "3.3.1": "passed"}, forked=True)
    before = (folder / "issue.toml").read_text()
    assert update(corpus.suite).changed == {}
    assert (folder / "issue.toml").read_text() == before

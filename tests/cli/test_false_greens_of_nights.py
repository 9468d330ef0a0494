"""Ways in which a night or a build of one's own could be green, and must not be."""

import os
import shutil
import sysconfig

import fakes
import pytest
from helpers import TODAY, result

from paddle_repros.model.comparison import Comparison, Difference, Kind
from paddle_repros.rules.history import night_of
from paddle_repros.workflows import night_probes

pytestmark = pytest.mark.usefixtures("fake_paddle")
SCRIPT = "import paddle\nif paddle.broken:\n    raise ValueError('boom')"
WRONG = Difference("paddle.sin:value:abcdef", "paddle.sin", Kind.VALUE, "eager", "1", "2", "")


@pytest.fixture
def night(corpus, loopback_index, tmp_path):
    loopback_index[1]()
    options = "--env=dev", f"--source=dev={tmp_path / 'v'}", f"--releases-index={loopback_index[0]}"
    return lambda *args: corpus.cli("nightly", *options, *args)


def test_no_comparison_hides_another_of_the_same_candidate():
    red = Comparison("dev", "3.3.1", differences=[WRONG])
    green = Comparison("dev", "3.3.1", whole=True)
    assert red in night_probes.merged([red, green], [])
    kept = night_of(TODAY, None, [result("passed")], [red, green])
    assert kept.differences == {"dev": [WRONG.id]}


def test_a_job_from_before_a_rebuild_is_a_gap(corpus, night, tmp_path):
    corpus.add(1, SCRIPT)
    source = fakes.environment(tmp_path / "v")
    corpus.run(f"--source=dev={tmp_path / 'v'}")
    done = night("--merge", corpus.home)
    assert done.returncode == 0 and "site-packages/paddle" in done.stdout
    source.write_text(source.read_text() + "broken = True\n")
    assert night("--merge", corpus.home).returncode == 3


def test_a_fix_that_was_announced_and_never_landed_is_news(corpus, night, tmp_path):
    fakes.environment(tmp_path / "v", code="broken = True\n")
    statuses = []
    for day, affected in enumerate(["{}", '{ fixed = "3.4.0" }', '{ fixed = "3.4.0" }'], 1):
        corpus.add(1, SCRIPT, f"affected = [{affected}]")
        statuses.append(night(f"--date=2026-03-0{day}").returncode)
    assert statuses == [0, 1, 0]


def test_kernels_from_elsewhere_are_named_and_may_not_be_the_older(corpus, tmp_path):
    corpus.add(1)
    any_library = min(os.scandir(sysconfig.get_config_var("DESTSHARED")), key=lambda e: e.name)
    other = shutil.copy(any_library, tmp_path / "libphi.so")
    source = fakes.environment(tmp_path / "v", code=f"__import__('ctypes').CDLL({str(other)!r})")
    assert f"with {other}" in corpus.cli("run", "--python", tmp_path / "v").stdout
    (source.parent / "libs").mkdir()
    (source.parent / "libs/libphi.so").write_text("newer")
    done = corpus.cli("run", "--python", tmp_path / "v")
    assert done.returncode == 3 and "which is older than" in done.stdout


def test_a_native_thread_from_the_import_rules_out_a_fork(corpus, tmp_path):
    corpus.add(1)
    start = "import ctypes\nc = ctypes.CDLL(None)\n"
    start += "c.pthread_create(ctypes.byref(ctypes.c_ulong()), None, c.pause, None)"
    fakes.environment(tmp_path / "v", code=start)
    (cell,) = corpus.run("--python", tmp_path / "v")[1].values()
    assert cell["outcome"] == "passed" and not cell.get("forked")

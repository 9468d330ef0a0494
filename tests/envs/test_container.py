"""Both kinds of container, on a real engine. `.ci/docker-engine` provides one."""

import os
import shutil
import signal
import subprocess
import tarfile
from types import SimpleNamespace

import docker
import pytest
from helpers import COMMAND, env_named, eventually

from paddle_repros.envs import install
from paddle_repros.envs.backends import container
from paddle_repros.model.errors import Unavailable
from paddle_repros.storage import paths
from paddle_repros.workflows.overview import overview

BASE = os.environ.get("PADDLE_REPROS_TEST_IMAGE")
needs_engine = pytest.mark.skipif(not BASE, reason="PADDLE_REPROS_TEST_IMAGE is not set")
pytestmark = [pytest.mark.docker, pytest.mark.paddle]


def containers(client):
    return client.api.containers(all=True, filters={"label": "paddle-repros"})


@pytest.fixture
def engine():
    client = docker.from_env()
    yield client
    eventually(lambda: not containers(client), 20)
    client.close()


@pytest.fixture
def paddle_image(engine, tmp_path):
    """An image that holds Paddle on Python 2.7, as Paddle's old ones do."""
    env = env_named("1.6.1-py27")
    with install.use(env) as ready, tarfile.open(tmp_path / "env.tar", "w") as archive:
        archive.add(ready.prefix)
    made = engine.containers.create(BASE, ["true"])
    with (tmp_path / "env.tar").open("rb") as archive:
        made.put_archive("/", archive)
    (tmp_path / "env.tar").unlink()
    changes = [f"ENV PATH={ready.prefix}/bin:/usr/bin:/bin LD_LIBRARY_PATH={ready.prefix}/lib"]
    image = made.commit("paddle-repros-test", "py27", changes=changes)
    made.remove()
    yield "paddle-repros-test:py27"
    image.remove(force=True)


def matrix(corpus, text):
    path = corpus.home / "mine.toml"
    path.write_text(text)
    return f"--matrix={path}"


def boxed(corpus, keys="", like="1.6.1"):
    return matrix(corpus, f'[env.box]\nlike = "{like}"\nbase-image = "{BASE}"\n{keys}')


@needs_engine
def test_both_kinds_give_the_local_outcomes(corpus, paddle_image):
    for number in (22128, 18837, 20270, 19883, 4364):
        shutil.copytree(paths.REPROS / f"issue-{number}", corpus.root / f"issue-{number}")
    crash = '[[failure]]\nsignal = "SIGSEGV"\n[[failure]]\nhang = true'
    corpus.add(1, "import ctypes, paddle\nctypes.string_at(0)", "affected = [{}]", crash)
    corpus.add(2, "import paddle\nwhile True: pass", "affected = [{}]\ntimeout = 1", crash)
    folder = corpus.add(3, "import paddle, helper\nassert helper.read() == 'data'")
    (folder / "helper.py").write_text("def read(): return open('in/a').read()")
    (folder / "in").mkdir()
    (folder / "in/a").write_text("data")
    done, found = corpus.run(boxed(corpus), "--env=box", "--env=1.6.1", "--image", paddle_image)
    assert done.returncode == 0, done.stdout
    for (repro, _), cell in found.items():
        assert cell["outcome"] == found[repro, "1.6.1"]["outcome"]
        assert cell["forked"]
    assert found["issue-1", "image-paddle-repros-test-py27"]["build"]["python"].startswith("2.7")


@needs_engine
@pytest.mark.parametrize("release", ["1.8.5", "2.6.2", "3.3.1"])
def test_a_default_release_needs_no_library_that_a_bare_linux_lacks(corpus, engine, release):
    corpus.add(1)
    done, _ = corpus.run(boxed(corpus, like=release))
    assert done.returncode == 0, done.stdout


@needs_engine
def test_one_locked_down_container_serves_a_run_and_goes_at_ctrl_c(corpus, engine, tmp_path):
    corpus.add(1, "import os, paddle\nos.kill(os.getppid(), 9)")
    corpus.add(2, "import time, paddle\ntime.sleep(600)", "affected = []\ntimeout = 600")
    for ending in (signal.SIGINT, signal.SIGKILL):
        run = subprocess.Popen([*COMMAND, "run", "--repros", corpus.root, boxed(corpus)])
        try:
            (found,) = eventually(
                lambda: [c for c in containers(engine) if c["State"] == "running"]
            )
            settings = engine.api.inspect_container(found["Id"])["HostConfig"]
        finally:
            run.send_signal(ending)
            assert run.wait(60) != 0
        assert (settings["NetworkMode"], settings["CapDrop"]) == ("none", ["ALL"])
        assert settings["ReadonlyRootfs"] and settings["PidsLimit"] and settings["Memory"]
        eventually(lambda: not containers(engine), 20)


@needs_engine
@pytest.mark.skipif(os.path.exists("/dev/nvidiactl"), reason="this machine has a GPU")
def test_a_gpu_request_is_unavailable_and_leaves_no_container(corpus, engine):
    corpus.add(1, keys='affected = []\ndevices = ["gpu"]')
    done, found = corpus.run(boxed(corpus, 'device = "gpu"'))
    assert (done.returncode, found["issue-1", "box"]["outcome"]) == (3, "unavailable")
    assert found["issue-1", "box"]["seen"].startswith("no NVIDIA runtime for Docker")
    assert "no GPU" in found["issue-1", "box"]["seen"]
    assert not containers(engine)


@needs_engine
def test_the_cuda_9_container_imports_its_wheel_and_finds_its_libraries(corpus, engine):
    script = """\
        import ctypes, sys
        import paddle.fluid as fluid
        assert fluid.is_compiled_with_cuda()
        for name in ("cublas", "curand", "cudnn"):
            ctypes.CDLL("lib%s.so" % name)  # the names that Paddle opens
        assert ctypes.CDLL("libcudnn.so").cudnnGetVersion() // 1000 == 7
        assert ctypes.CDLL("libcudnn.so").cudnnGetCudartVersion() // 1000 == 9
    """
    corpus.add(1, script)
    done, found = corpus.run(boxed(corpus, 'device = "cpu"', like="1.8.4-cuda9"))
    assert done.returncode == 0, done.stdout
    assert found["issue-1", "box"]["build"]["version"] == "1.8.4.post97"


@needs_engine
def test_a_run_that_is_recorded_elsewhere_shows_in_the_grid(corpus, engine, tmp_path):
    corpus.add(1)
    corpus.run(boxed(corpus, 'origin = "the lab\'s host"'))
    assert not corpus.stored().exists()
    assert corpus.cli("merge", corpus.home / "out.json").returncode == 0
    corpus.cli("report", "--out", tmp_path / "site")
    assert "the lab&#39;s host" in (tmp_path / "site/index.html").read_text()
    assert overview(corpus.suite).rows[0].marks["box"] == "p"


@needs_engine
def test_debug_reaches_into_a_container(corpus, engine):
    corpus.add(1, "import os, paddle\nprint(os.path.exists('/.dockerenv'), paddle.__version__)")
    done = corpus.cli("debug", 1, boxed(corpus), input="")
    assert (done.returncode, done.stdout) == (0, "True 1.6.1\n"), done.stderr


def test_a_pull_that_fails_midway_is_reported_as_such():
    events = [{"status": "Downloading"}, {"errorDetail": {"message": "no space left on device"}}]
    client = SimpleNamespace(api=SimpleNamespace(pull=lambda *_, **__: iter(events)))
    with pytest.raises(Unavailable, match="the pull of mine:1 failed: no space left"):
        container._pull(client, "mine:1")


def test_no_engine_is_unavailable(corpus, monkeypatch, tmp_path):
    monkeypatch.setenv("DOCKER_HOST", f"unix://{tmp_path}/none.sock")
    corpus.add(1)
    done, found = corpus.run("--image", "mine:1")
    assert done.returncode == 3
    assert found["issue-1", "image-mine-1"]["seen"].startswith("no Docker engine")

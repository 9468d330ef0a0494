"""Interrupted runs, lost workers and remote workers."""

import os
import signal
import socket
import subprocess
import sys
from pathlib import Path

import execnet
import psutil
import pytest
from helpers import COMMAND, cells, eventually, is_alive

pytestmark = pytest.mark.usefixtures("fake_paddle")


@pytest.fixture
def stuck_run(corpus, tmp_path):
    """Start a run, and wait until its fourth repro has stalled."""
    for number in range(1, 4):
        corpus.add(number)
    stall = f"open({str(tmp_path / 'pid')!r}, 'w').write(str(os.getpid()))\ntime.sleep(600)"
    corpus.add(4, f"import os, time, paddle\n{stall}", "affected = []\ntimeout = 600")
    started = []

    def start(*args):
        options = ["--repros", corpus.root, "--env=1.6.1", "--json", tmp_path / "out.json", *args]
        run = psutil.Popen([*COMMAND, "run", *options], start_new_session=True)
        started.append(run)
        pid = eventually(lambda: (tmp_path / "pid").exists() and (tmp_path / "pid").read_text())
        return run, psutil.Process(int(pid)), run.children(recursive=True)

    yield start
    for run in filter(is_alive, started):
        run.kill()


def outcomes(path):
    return {repro: cell["outcome"] for (repro, _), cell in cells(path).items()}


@pytest.mark.parametrize("workers", ["-j1", "--tx=popen"])
def test_ctrl_c_keeps_what_finished_and_leaves_no_process(stuck_run, corpus, tmp_path, workers):
    run, _, family = stuck_run(workers, "--record")
    os.killpg(run.pid, signal.SIGINT)
    assert run.wait(60) == 3
    assert list(outcomes(tmp_path / "out.json").values()) == ["passed"] * 3 + ["not-run"]
    assert len(list(corpus.home.glob("reports/results/*.jsonl"))) == 3
    eventually(lambda: not any(map(is_alive, family)))


def test_a_killed_worker_costs_its_cell_alone(stuck_run, corpus, tmp_path):
    corpus.add(5)
    run, repro, family = stuck_run("--tx=popen")
    (controller,) = run.children()
    next(parent for parent in repro.parents() if parent.ppid() == controller.pid).kill()
    assert run.wait(60) == 3
    assert list(outcomes(tmp_path / "out.json").values()) == ["passed"] * 3 + ["not-run", "passed"]
    eventually(lambda: not any(map(is_alive, family)))


@pytest.mark.parametrize("workers", ["-j1", "--tx=popen"])
def test_a_killed_harness_leaves_no_process(stuck_run, workers):
    run, _, family = stuck_run(workers)
    run.kill()
    assert eventually(lambda: not any(map(is_alive, family)))


@pytest.fixture
def remote_workers(tmp_path):
    """Two execnet socket servers on loopback, each in a folder that has no repro."""
    script = Path(execnet.__file__).parent / "script" / "socketserver.py"
    servers, specs = [], []
    for name in ("a", "b"):
        with socket.socket() as probe:
            probe.bind(("127.0.0.1", 0))
            address = f"127.0.0.1:{probe.getsockname()[1]}"
        (tmp_path / name).mkdir()
        command = [sys.executable, "-P", script, address]
        servers.append(psutil.Popen(command, cwd=tmp_path / name))
        eventually(servers[-1].net_connections)
        specs.append(f"--tx=socket={address}")
    yield specs
    for server in servers:
        server.kill()
        server.wait()


def test_remote_workers_give_the_results_of_a_local_run(corpus, remote_workers):
    for number in range(1, 21):
        script = "import paddle\n" + "raise ValueError('boom')" * (number % 2)
        corpus.add(number, script, "affected = [{}]" if number % 4 == 1 else "affected = []")

    (corpus.add(21, "import paddle, helper") / "helper.py").write_text("open('data')")
    (corpus.root / "issue-21" / "data").touch()

    def verdicts(found):
        return {key: (c["outcome"], c.get("surprise"), c["build"]) for key, c in found.items()}

    local = verdicts(corpus.run("--env=1.6.1", "-j1")[1])
    assert local["issue-21", "1.6.1"][0] == "passed"
    assert verdicts(corpus.run("--env=1.6.1", *remote_workers)[1]) == local
    args = [
        "repros",
        "--paddle-env=1.6.1",
        "--paddle-json=out.json",
        "--dist=load",
        *remote_workers,
    ]
    done = subprocess.run([sys.executable, "-m", "pytest", *args], cwd=corpus.home)
    assert (done.returncode, verdicts(cells(corpus.home / "out.json"))) == (1, local)

"""Nothing of the user's is lost, and no secret is shown."""

import http.server
import os
import resource
import signal
import subprocess
import threading

import fakes
import pytest
from helpers import COMMAND, cli, eventually, write_jobs

from paddle_repros.storage import paths

fake = pytest.mark.usefixtures("fake_paddle")
FAILS = "import paddle\nraise ValueError('it all went boom')\n"


@fake
def test_a_flaky_sighting_survives_a_later_pass(corpus, tmp_path):
    once = f"import os, paddle\nif not os.path.exists('{tmp_path}/seen'):\n"
    corpus.add(1, f"{once}    os.mkdir('{tmp_path}/seen')\n    raise ValueError('boom')")
    for args in (["--repeat=4"], [], []):
        done, found = corpus.run("--env=3.3.1", "--record", *args)
        cell = found["issue-1", "3.3.1"]
        assert (cell["outcome"], cell["failed_runs"], cell["runs"]) == ("flaky", 1, 4)
        assert (done.returncode, '"flaky"' in corpus.stored().read_text()) == (1, True)


@fake
@pytest.mark.parametrize("name", ["repro.py", "issue.toml"])
def test_an_edit_made_while_a_draft_runs_survives(corpus, name):
    folder = corpus.root / "issue-1"
    corpus.add(1, f"open({str(folder / name)!r}, 'w').write('# mine')\n{FAILS}")
    (folder / "issue.toml").unlink()
    (folder / "draft.toml").write_text('title = "A bug"\nupstream = "a/b#1"')
    done = corpus.cli("try", folder, "--save", "--env=3.3.1")
    assert ((folder / name).read_text(), done.returncode) == ("# mine", 2)
    assert "while it ran" in done.stderr


def test_a_report_deletes_only_what_it_wrote(corpus, tmp_path):
    first, out = corpus.add(1), tmp_path / "site"
    assert corpus.cli("report", "--out", out).returncode == 0
    mine = [out / folder / "mine.html" for folder in ("releases", "static", "bugs")]
    for path in mine:
        path.write_text("mine")
    first.rename(first.with_name("issue-2"))
    assert corpus.cli("report", "--out", out).returncode == 0
    assert [path.read_text() for path in mine] == ["mine"] * 3
    assert sorted(path.name for path in (out / "bugs").iterdir()) == ["issue-2.html", "mine.html"]


@fake
@pytest.mark.parametrize("ending", [signal.SIGKILL, signal.SIGHUP])
@pytest.mark.parametrize("quick", [5, 30])
def test_finished_cells_survive_a_kill(corpus, ending, quick):
    for number in range(quick):
        corpus.add(number)
    corpus.add(99, "import time, paddle\ntime.sleep(600)", "affected = []\ntimeout = 600")
    command = [*COMMAND, "run", "--repros", corpus.root, "--env=3.3.1", "--record", "-j1"]
    with subprocess.Popen(command) as run:
        try:
            eventually(lambda: corpus.stored(quick - 1).exists(), 15)
        finally:
            run.send_signal(ending)
    assert all(corpus.stored(number).exists() for number in range(quick))


def test_nights_that_end_together_all_land(corpus, tmp_path, loopback_index):
    corpus.add(1)
    loopback_index[1]()
    write_jobs(tmp_path / "jobs", corpus.load(1), [{"3.3.1": "passed"}])
    history = tmp_path / "history.jsonl"
    history.write_text('{"format":1}\n' + '{"date":"2020-01-01"}\n' * 20000)  # slow to rewrite
    args = [
        "--merge",
        tmp_path / "jobs",
        "--history",
        history,
        "--releases-index",
        loopback_index[0],
    ]
    nights = [
        subprocess.Popen(
            [*COMMAND, "nightly", "--repros", corpus.root, "--env=3.3.1", *args],
            env=os.environ | {"PADDLE_REPROS_CACHE": str(tmp_path / f"cache{number}")},
        )
        for number in range(6)
    ]
    assert [night.wait() for night in nights] == [0] * 6
    assert len(history.read_text().splitlines()) == 20007


@fake
def test_a_full_disk_leaves_no_half_made_repro(corpus, tmp_path):
    (tmp_path / "a.py").write_text(FAILS)

    def fill():  # room for the agent and the script, but not for this title
        resource.setrlimit(resource.RLIMIT_FSIZE, (50_000, 50_000))

    args = ["--save", "--upstream=1", "--env=3.3.1", "--title", "x" * 60_000]
    done = corpus.cli("try", tmp_path / "a.py", *args, preexec_fn=fill)
    assert (done.returncode, "too large" in done.stderr) == (2, True)
    assert list(corpus.root.iterdir()) == []


def test_a_killed_download_is_cleared_away(corpus, empty_cache, serve):
    release = threading.Event()

    class Slow(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200)
            self.end_headers()
            release.wait(30)

    corpus.add(1)
    url = f"{serve(Slow)}/paddlepaddle-3.4.0-cp310-cp310-linux_x86_64.whl"
    with subprocess.Popen([*COMMAND, "run", "--repros", corpus.root, "--wheel", url]) as run:
        eventually(lambda: list(empty_cache.glob("download-*/*.whl")))
        cli("envs", "prune")
        in_use = list(empty_cache.glob("download-*"))
        run.kill()
    release.set()
    cli("envs", "prune")
    assert (len(in_use), list(empty_cache.glob("download-*"))) == (1, [])


@fake
@pytest.mark.parametrize("query", ["s3cret", "download&token=s3cret", "a=UTF-8''x&sig=s3cret"])
def test_no_query_is_printed_or_stored(corpus, tmp_path, loopback_index, query):
    url, offer = loopback_index
    offer(wheel := fakes.wheel(tmp_path / "wheels"))
    corpus.add(1, FAILS)
    outputs = [f"--{kind}={tmp_path / kind}" for kind in ("json", "markdown", "junitxml")]
    for home in (f"{url}paddlepaddle/", url, "http://127.0.0.1:1/"):
        address = f"{home}{wheel.name}?{query}"
        runs = [corpus.gate(address, "3.3.1", *outputs), corpus.cli("run", "--wheel", address)]
        told = "".join(done.stdout + done.stderr for done in runs)
        told += "".join(path.read_text() for path in tmp_path.iterdir() if path.is_file())
        assert ("s3cret" in told, wheel.name in told) == (False, True)


@pytest.mark.parametrize("args", [["gate", "-j"], ["envs", "prune"], [], ["run", "--env"]])
def test_no_password_is_shown_in_a_usage_error(args):
    done = cli(*args, "https://me:s3cret@host/a.whl")
    assert (done.returncode, "s3cret" in done.stdout + done.stderr) == (2, False)


@pytest.mark.skipif(os.geteuid() != 0, reason="the script is for root")
def test_the_ci_engine_has_a_network_and_a_configuration_of_its_own(tmp_path):
    if subprocess.run(["unshare", "--net", "true"]).returncode:
        pytest.skip("this kernel allows no network namespace")
    stubs = {"dockerd": f'echo "$(readlink /proc/self/ns/net) $*" >{tmp_path}/seen; exec sleep 9'}
    stubs |= {"docker": f"cat >/dev/null; test -s {tmp_path}/seen", "debootstrap": 'mkdir "$3"'}
    for name, body in stubs.items():
        (tmp_path / name).write_text(f"#!/bin/sh\n{body}\n")
        (tmp_path / name).chmod(0o755)
    variables = os.environ | {"PATH": f"{tmp_path}:{os.environ['PATH']}"}
    command = [paths.ROOT / ".ci/docker-engine", tmp_path / "engine", "true"]
    subprocess.run(command, env=variables, check=True, input=b"")
    network, *args = (tmp_path / "seen").read_text().split()
    assert network != os.readlink("/proc/self/ns/net")
    assert {"--config-file", "--containerd-namespace"} <= set(args)

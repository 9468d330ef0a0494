import json
import subprocess
import sys
import textwrap
import time
import tomllib

import msgspec
import psutil

from paddle_repros import corpus
from paddle_repros.core.builds import Build
from paddle_repros.core.metadata import Issue
from paddle_repros.core.observation import Observation
from paddle_repros.core.outcomes import Outcome, Result
from paddle_repros.core.records import to_record
from paddle_repros.tracking.store import Store, recordable

HEAD = 'title = "A bug"\nupstream = "PaddlePaddle/Paddle#1"\n'
BOOM = '[[failure]]\nexception = "ValueError"\nmessage = "boom"\n'
COMMAND = [sys.executable, "-m", "paddle_repros"]

FINISHED = Observation("finished")
THE_BUG = Observation("exception", ("ValueError", "Exception"), "it went boom")
ANOTHER = Observation("exception", ("KeyError", "Exception"), "other")


def issue(keys="affected = [{}]", failure=BOOM):
    return msgspec.convert(tomllib.loads(f"{HEAD}{keys}\n{failure}"), Issue)


def result(outcome, repro="issue-1", env="3.3.1", **fields):
    fields.setdefault("failure", "ValueError: boom" if outcome == "reproduced" else "")
    return Result(repro, env, Outcome(outcome), None, **fields)


class Corpus:
    def __init__(self, root):
        self.root = root
        root.mkdir(parents=True)

    def add(self, number, script="import paddle", keys="affected = []", failure=BOOM, head=HEAD):
        folder = self.root / f"issue-{number}"
        folder.mkdir(exist_ok=True)
        (folder / "repro.py").write_text(textwrap.dedent(script) + "\n")
        (folder / "issue.toml").write_text(f"{head}{keys}\n{failure}")
        return folder

    def record(self, number, outcomes, forked=False):
        """Invented records, for testing what reads them."""
        repro = corpus.load(self.root / f"issue-{number}")
        records = []
        for version, outcome in outcomes.items():
            env, digest = recordable()[version]
            fields = {"script_digest": repro.digest, "env_digest": digest, "forked": forked}
            build = Build("paddlepaddle", version, "3.7")
            records.append(to_record(result(outcome, env=version, build=build, **fields), env))
        Store(self.root).add(repro.name, records)

    def cli(self, command, *args, **options):
        return cli(command, "--repros", self.root, *args, **options)

    def run(self, *args, command="run"):
        """The finished process, and its results by (repro, environment)."""
        out = self.root.parent / "out.json"
        out.unlink(missing_ok=True)
        done = self.cli(command, *args, "--json", out)
        assert out.exists(), done.stderr
        return done, cells(out)


def cells(path):
    document = json.loads(path.read_text())
    assert document["format"] == 1
    return {(cell["repro"], cell["env"]): cell for cell in document["results"]}


def cli(*args, **options):
    return subprocess.run(
        [*COMMAND, *map(str, args)], capture_output=True, text=True, timeout=900, **options
    )


def eventually(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)
    return value


def is_alive(process):
    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False

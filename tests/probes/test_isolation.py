"""The part that runs in a build, on a stand-in Paddle: what one trial's end costs the others."""

import contextlib

import pytest
from helpers import env_named

from paddle_repros.model.repro import File
from paddle_repros.probes import pool
from paddle_repros.probes.answers import Answer
from paddle_repros.probes.pool import Job, Pool
from paddle_repros.storage import kept

DRIVER = b"""
import ctypes, os, threading
from paddle_repros_probes import isolation

class Work(isolation.Tasks):
    def __init__(self, job):
        self.texts, self.count = job["texts"], len(job["texts"])

    def do(self, index):
        exec(self.texts[index])
        return {"ending": "finished", "message": str(os.getpid())}

def main():
    import json
    job = json.load(open("job.json"))
    isolation.each(Work(job), job["alone"], job["seconds"])
"""


@pytest.fixture
def run(fake_paddle, monkeypatch):
    files = [File(f.path, DRIVER) if f.path.endswith("/main.py") else f for f in pool.inside()]
    monkeypatch.setattr(pool, "inside", lambda: files)
    with contextlib.ExitStack() as stack:
        agents = Pool(env_named("3.3.1"), 1, stack)

        def run(texts, alone=False):
            job = Job("test", len(texts), {"texts": texts}, alone, seconds=0.5)
            return agents.run([job], Answer)[0]

        yield run


def test_a_crash_an_exit_a_loop_and_a_deadlock_each_cost_one_task(run):
    faults = ["ctypes.string_at(0)", "os._exit(0)", "while True: pass", "threading.Event().wait()"]
    answers = run([text for fault in faults for text in ("", fault)] + [""])
    assert [str(one.observation) for one in answers[1::2]] == [
        *("SIGSEGV", "exited with status 0", "a hang", "a hang")
    ]
    assert all(one.finished for one in answers[::2])


def test_alone_means_a_process_for_each(run):
    assert [len({one.message for one in run([""] * 3, alone)}) for alone in (False, True)] == [1, 3]


def test_a_damaged_file_of_kept_answers_is_none(empty_cache):
    kept.write("answers", "a", {"key": 1})
    assert kept.read("answers", "a", dict[str, int]) == {"key": 1}
    (path,) = (empty_cache / "kept").iterdir()
    path.write_bytes(path.read_bytes()[:-3])
    assert kept.read("answers", "a", dict[str, int]) is None

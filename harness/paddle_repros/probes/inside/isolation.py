"""Doing tasks in child processes, so that a crash or a hang costs one task.

This process never touches Paddle, so on a GPU each child can start CUDA for itself.
"""

from __future__ import annotations

import json
import mmap
import os
import resource
import select
import signal
import struct
import warnings
from typing import Any

_FAULTS = (signal.SIGSEGV, signal.SIGABRT, signal.SIGFPE, signal.SIGILL, signal.SIGBUS)
_LOOK_SECONDS = 0.5
_SPARE_BYTES = 2 << 30
_MOST_THREADS = 400


class Tasks:
    count = 0

    def do(self, index: int) -> dict[str, Any] | None:
        """In a child: the answer to one task."""
        raise NotImplementedError

    def is_spoiled(self) -> bool:
        """In a child: whether the last task left a state that would mislead the next."""
        return False

    def lost(self, index: int, answer: dict[str, Any]) -> None:
        """In the parent: a task ended its child."""


def _prepare() -> None:
    import paddle  # noqa: F401

    warnings.simplefilter("ignore")
    for number in (*_FAULTS, signal.SIGPROF):  # Paddle's own handler takes long to print a stack
        signal.signal(number, signal.SIG_DFL)
    nowhere = os.open(os.devnull, os.O_WRONLY)
    os.dup2(nowhere, 1)
    os.dup2(nowhere, 2)


def _limit(seconds: float) -> None:
    """Processor time, which a busy machine does not use up."""
    signal.setitimer(signal.ITIMER_PROF, seconds)
    if os.environ["REPRO_DEVICE"] == "cpu":  # a size read from stray memory is then an error
        with open("/proc/self/statm", "rb") as file:
            limit = int(file.read().split()[5]) * mmap.PAGESIZE + _SPARE_BYTES
        hard = resource.getrlimit(resource.RLIMIT_DATA)[1]
        resource.setrlimit(resource.RLIMIT_DATA, (min(limit, hard) if hard > 0 else limit, hard))


def _is_crowded() -> bool:
    """Paddle keeps each static program's threads, and a container allows only so many."""
    return os.stat("/proc/self/task").st_nlink > _MOST_THREADS


def _child(tasks: Tasks, at: mmap.mmap, alone: bool, seconds: float, answers: int) -> None:
    _prepare()
    for index in range(struct.unpack("q?", at)[0], tasks.count):
        _limit(seconds)
        line = json.dumps(tasks.do(index))
        leaving = alone or index + 1 == tasks.count or tasks.is_spoiled() or _is_crowded()
        os.write(answers, f"[{index},{line}]\n".encode())
        at[:] = struct.pack("q?", index + 1, leaving)
        if leaving:
            break


def _ending(status: int) -> dict[str, Any]:
    if not os.WIFSIGNALED(status):
        return {"ending": "stopped", "message": f"exited with status {os.WEXITSTATUS(status)}"}
    if os.WTERMSIG(status) == signal.SIGPROF:
        return {"ending": "hang"}
    return {"ending": "signal", "message": signal.Signals(os.WTERMSIG(status)).name}


def _wait(pid: int, alive: int, at: mmap.mmap, seconds: float) -> int:
    """A deadlock uses no processor time, so it is known by sleeping through all of `seconds`."""
    idle, was = 0.0, (b"", 0)
    while not select.select([alive], [], [], _LOOK_SECONDS)[0]:
        with open(f"/proc/{pid}/stat", "rb") as file:
            fields = file.read().rpartition(b")")[2].split()
        if fields[0] == b"Z":  # a child of its own still holds the pipe
            break
        now = at[:], int(fields[11]) + int(fields[12])
        asleep = fields[0] == b"S" and now[0] == was[0] and now[1] - was[1] <= 1
        idle, was = (idle + _LOOK_SECONDS) * asleep, now
        if idle >= seconds:
            os.kill(pid, signal.SIGPROF)
    return os.waitpid(pid, 0)[1]


def each(tasks: Tasks, alone: bool, seconds: float) -> None:
    """With `alone`, every task has a child of its own."""
    answers = os.open("answers", os.O_WRONLY | os.O_CREAT | os.O_APPEND)
    at, index = mmap.mmap(-1, struct.calcsize("q?")), 0
    while index < tasks.count:
        at[:] = struct.pack("q?", index, False)
        alive, held = os.pipe()
        pid = os.fork()
        if pid == 0:
            try:
                _child(tasks, at, alone, seconds, answers)
                os._exit(0)
            finally:
                os._exit(1)
        os.close(held)
        status = _wait(pid, alive, at, seconds)
        os.close(alive)
        index, left = struct.unpack("q?", at)
        if not left:
            tasks.lost(index, _ending(status))
            os.write(answers, (json.dumps([index, _ending(status)]) + "\n").encode())
            index += 1

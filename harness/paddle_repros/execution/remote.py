"""Workers that pytest-xdist reaches. It runs in a child process, so that the caller's pytest
configuration, signal handlers and threads do not matter.
"""

import contextlib
import os
import subprocess
import sys
import threading
from collections.abc import Generator, Sequence
from typing import IO

import msgspec

from paddle_repros.execution.plan import Cell, Plan
from paddle_repros.model.progress import log
from paddle_repros.model.result import Result

_CHILD = "paddle_repros.execution.pytest_side.child"


def run(plan: Plan, todo: Sequence[Cell], specs: Sequence[str]) -> Generator[Result, None, None]:
    """The child ends when its input closes, which also covers a caller that is killed."""
    wanted = msgspec.structs.replace(plan, only=frozenset(cell.key for cell in todo))
    child = subprocess.Popen(
        [sys.executable, "-P", "-m", _CHILD, *specs],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        env={name: value for name, value in os.environ.items() if not name.startswith("PYTEST_")},
        start_new_session=True,
    )
    assert child.stdin and child.stdout
    threading.Thread(target=_forward, args=[child.stderr], daemon=True).start()
    try:
        with contextlib.suppress(BrokenPipeError):
            child.stdin.write(msgspec.json.encode(wanted) + b"\n")
            child.stdin.flush()
        for line in child.stdout:
            yield msgspec.json.decode(line, type=Result)
    finally:
        with contextlib.suppress(BrokenPipeError):
            child.stdin.close()
        child.stdout.close()
        try:
            child.wait(30)
        except subprocess.TimeoutExpired:
            child.kill()
            child.wait()


def _forward(errors: IO[bytes]) -> None:
    with errors:
        for line in errors:
            log.info("%s", line.decode(errors="replace").rstrip())

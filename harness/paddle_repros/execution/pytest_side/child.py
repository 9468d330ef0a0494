"""pytest-xdist's controller, for `remote.py`: a plan on standard input, results on standard output.

It is also the plugin that its workers load.
"""

import contextlib
import io
import logging
import os
import signal
import sys
import threading

import msgspec
import pytest

from paddle_repros.execution.plan import Plan
from paddle_repros.execution.pytest_side.cells import Cells, plan_sent_to
from paddle_repros.execution.pytest_side.gathering import Gatherer
from paddle_repros.model.progress import log
from paddle_repros.model.result import Result

# Nothing of the caller's pytest set-up may select, skip or slow our cells.
_ISOLATED = [
    f"--config-file={os.devnull}",
    "--rootdir=.",
    "--noconftest",
    "--disable-plugin-autoload",
    "--assert=plain",
    "-pxdist.plugin",
    "-ppaddle_repros.execution.pytest_side.child",
    *(f"-pno:{name}" for name in ("cacheprovider", "capture", "logging", "warnings", "tmpdir")),
    *(f"-pno:{name}" for name in ("doctest", "unittest", "unraisableexception", "faulthandler")),
    "--no-summary",
    "-qq",
    "--dist=load",
]


def pytest_configure(config: pytest.Config) -> None:
    config.args = []
    log.addHandler(logging.StreamHandler())
    log.setLevel(logging.INFO)
    if plan := plan_sent_to(config):
        config.pluginmanager.register(Cells(plan))


def _interrupt_when_abandoned() -> None:
    os.read(0, 1)
    os.killpg(0, signal.SIGINT)


def main() -> None:
    signal.signal(signal.SIGINT, signal.default_int_handler)
    plan = msgspec.json.decode(sys.stdin.buffer.readline(), type=Plan)
    threading.Thread(target=_interrupt_when_abandoned, daemon=True).start()
    results = sys.stdout.buffer

    def send(result: Result) -> None:
        results.write(msgspec.json.encode(result) + b"\n")
        results.flush()

    with contextlib.redirect_stdout(io.StringIO()) as chatter:
        args = [*_ISOLATED, *(f"--tx={spec}" for spec in sys.argv[1:])]
        pytest.main(args, plugins=[Gatherer(plan, send)])
    for line in [line for line in chatter.getvalue().splitlines() if "ERROR" in line][-10:]:
        log.error("%s", line)


if __name__ == "__main__":
    main()

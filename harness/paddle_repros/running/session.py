"""Running a plan through pytest, for the command."""

import contextlib
import io
import os
import signal
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

import pytest

from paddle_repros.core.outcomes import Outcome, Result
from paddle_repros.plugin import run_cells
from paddle_repros.progress import say
from paddle_repros.running.cells import Plan
from paddle_repros.running.pytest_results import Gatherer

_FORKS_PER_WORKER = 12
"""Below this many cells on one environment, starting another worker costs more than it saves."""
# Nothing of the caller's pytest set-up may select, skip or slow our cells.
_ISOLATED = [
    f"--config-file={os.devnull}",
    "--noconftest",
    "--disable-plugin-autoload",
    "--assert=plain",
    "-ppaddle_repros.plugin",
    *(f"-pno:{name}" for name in ("cacheprovider", "capture", "logging", "warnings", "tmpdir")),
    *(f"-pno:{name}" for name in ("doctest", "unittest", "unraisableexception", "faulthandler")),
    "--no-summary",
    "-qq",
]


@dataclass(frozen=True)
class Workers:
    jobs: int | None = None
    tx: Sequence[str] = ()


class _Command:
    __name__ = "paddle-repros-command"

    def __init__(self, plan: Plan) -> None:
        self._plan = plan

    def pytest_configure(self, config: pytest.Config) -> None:
        config.args = []
        run_cells(config, self._plan)


class _Progress:
    def __init__(self, total: int, on_result: Callable[[Result], None]) -> None:
        self._total, self._done, self._said = total, 0, time.monotonic()
        self._on_result = on_result

    def __call__(self, result: Result) -> None:
        self._on_result(result)
        self._done += result.outcome != Outcome.NOT_APPLICABLE
        if time.monotonic() - self._said > 2:
            self._said = time.monotonic()
            say(f"{self._done} of {self._total} cells run; now on {result.env}")


def _distribution(plan: Plan, todo: Sequence[Result], workers: Workers) -> list[str]:
    if workers.tx:
        return ["-pxdist.plugin", "--dist=load", *(f"--tx={spec}" for spec in workers.tx)]
    envs = len({result.env for result in todo})
    useful = (
        len(todo) if plan.fresh or plan.repeat > 1 else max(envs, len(todo) // _FORKS_PER_WORKER)
    )
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else 1
    count = min(workers.jobs, len(todo)) if workers.jobs else min(cores, useful)
    return ["-pxdist.plugin", f"-n{count}"] if count > 1 else []


def run_plan(
    plan: Plan,
    workers: Workers = Workers(),
    on_result: Callable[[Result], None] = lambda _: None,
    junit: Path | None = None,
) -> list[Result]:
    """A result for every cell. After Ctrl-C or a lost worker, the unfinished ones are `not-run`."""
    todo = [result for result in Gatherer(plan).results if result.outcome == Outcome.NOT_RUN]
    gatherer = Gatherer(plan, _Progress(len(todo), on_result))
    args = [*_ISOLATED, f"--rootdir={Path.cwd()}", *_distribution(plan, todo, workers)]
    if junit:
        args.append(f"--junitxml={junit}")
    for name in ("PYTEST_ADDOPTS", "PYTEST_PLUGINS"):
        os.environ.pop(name, None)
    signal.signal(
        signal.SIGTERM, signal.default_int_handler
    )  # a cancelled CI job keeps its results
    chatter = io.StringIO()
    status: int = pytest.ExitCode.INTERRUPTED
    with contextlib.redirect_stdout(chatter), contextlib.suppress(KeyboardInterrupt):
        status = pytest.main(args, plugins=[_Command(plan), gatherer])
    if status == pytest.ExitCode.INTERRUPTED:
        say("interrupted")
    elif lost := [line for line in chatter.getvalue().splitlines() if "ERROR" in line]:
        say("\n".join(lost[-10:]))
    return gatherer.results

"""Running a plan."""

import contextlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from paddle_repros.execution import local, remote
from paddle_repros.execution.plan import Plan
from paddle_repros.model.errors import InputError
from paddle_repros.model.progress import log
from paddle_repros.model.result import Outcome, Result
from paddle_repros.rules.expectations import unrun


@dataclass(frozen=True)
class Workers:
    jobs: int | None = None
    tx: Sequence[str] = ()
    partial: bool = False
    """Ctrl-C ends the run with what has finished, and is not raised."""

    def __post_init__(self) -> None:
        if self.jobs is not None and self.jobs < 1:
            raise InputError(f"jobs: {self.jobs} is not a number of workers")


def run_plan(
    plan: Plan,
    workers: Workers = Workers(),
    on_result: Callable[[Result], None] = lambda _: None,
) -> list[Result]:
    """A result for every cell. After Ctrl-C or a lost worker, the unfinished ones are `not-run`."""
    cells = list(plan.cells())
    results = {cell.key: unrun(*cell) for cell in cells}
    todo = [cell for cell in cells if results[cell.key].outcome == Outcome.NOT_RUN]
    if not todo:
        return list(results.values())
    stream = (
        remote.run(plan, todo, workers.tx) if workers.tx else local.run(plan, todo, workers.jobs)
    )
    try:
        with contextlib.closing(stream):
            for done, result in enumerate(stream, 1):
                results[result.repro, result.env] = result
                on_result(result)
                told = "%d of %d cells run; now on %s", done, len(todo), result.env
                log.info(*told, extra={"progress": (done, len(todo))})
    except KeyboardInterrupt:
        if not workers.partial:
            raise
        log.warning("interrupted")
    return list(results.values())

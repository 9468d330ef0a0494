"""Running a plan."""

import contextlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from paddle_repros.execution import local, producing, remote
from paddle_repros.execution.plan import Plan
from paddle_repros.model.errors import InputError
from paddle_repros.model.progress import log
from paddle_repros.model.repro import Repro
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


def with_products(plan: Plan) -> Plan:
    """With each producer run that a cell needs, so that no worker has to open its build."""
    needed = {c.repro.name: c.repro for c in plan.cells() if c.repro.issue.producer and c.applies}
    made = producing.supplied(list(needed.values()))
    repros = [ready if isinstance(ready := made.get(r.name), Repro) else r for r in plan.repros]
    failed = {name: str(error) for name, error in made.items() if not isinstance(error, Repro)}
    return replace(plan, repros=repros, unproduced=failed)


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
    try:
        plan = with_products(plan)
        todo = [cell for cell in plan.cells() if cell.applies]
        stream = (
            remote.run(plan, todo, workers.tx)
            if workers.tx
            else local.run(plan, todo, workers.jobs)
        )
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

"""Running cells and recording their results as they come."""

import time
from collections import defaultdict
from pathlib import Path

from msgspec.structs import replace

from paddle_repros.core.outcomes import Outcome, Result
from paddle_repros.core.records import Record, to_record
from paddle_repros.errors import InputError
from paddle_repros.files import check_writable
from paddle_repros.progress import say
from paddle_repros.running.cells import Plan, unrun
from paddle_repros.running.session import Workers, run_plan
from paddle_repros.tracking.store import Store, recordable

_FLUSH_SECONDS = 20


def run_and_record(plan: Plan, store: Store, workers: Workers) -> list[Result]:
    envs = {env.name: env for env in plan.envs}
    pending: defaultdict[str, list[Record]] = defaultdict(list)
    flushed = time.monotonic()

    def flush() -> None:
        nonlocal flushed
        for name in list(pending):
            store.add(name, pending[name])
            del pending[name]
        flushed = time.monotonic()

    def keep(result: Result) -> None:
        if result.outcome.ran:
            pending[result.repro].append(to_record(result, envs[result.env]))
        if time.monotonic() - flushed > _FLUSH_SECONDS:
            flush()

    check_writable(store.path("any"))
    try:
        return run_plan(plan, workers, keep)
    finally:
        flush()


def record_plan(plan: Plan, repros: Path, workers: Workers) -> list[Result]:
    """Run the cells that have no current, agreeing record. Returns a result for every cell."""
    for env in plan.envs:
        if env.name not in recordable():
            raise InputError(f"{env.name}: only a release of a shipped matrix can be recorded")
    store = Store(repros)
    recorded = {repro.name: store.current(repro) for repro in plan.repros}
    results = {}
    for repro, env in plan.cells():
        known = recorded[repro.name].get(env.name)
        usable = known and not known.surprise and known.runs >= plan.repeat
        usable = usable and not (known and known.forked and plan.fresh)
        results[repro.name, env.name] = known if known and usable else unrun(repro, env)
    todo = frozenset(cell for cell, result in results.items() if result.outcome == Outcome.NOT_RUN)
    say(f"{sum(r.outcome.ran for r in results.values())} cells are recorded; {len(todo)} to run")
    for result in run_and_record(replace(plan, only=todo), store, workers):
        results[result.repro, result.env] = result
    return list(results.values())

"""Recorded results: reading those that are current, and adding new ones as they come."""

from collections.abc import Iterable

from msgspec.structs import replace

from paddle_repros.execution.plan import Plan
from paddle_repros.execution.session import Workers, run_plan
from paddle_repros.model.build import Env
from paddle_repros.model.progress import log
from paddle_repros.model.repro import Repro
from paddle_repros.model.result import Outcome, Result
from paddle_repros.rules.expectations import unrun
from paddle_repros.rules.records import to_record
from paddle_repros.storage import results as store
from paddle_repros.storage.files import check_writable
from paddle_repros.workflows.recorded import recorded


def run_and_record(plan: Plan, workers: Workers) -> list[Result]:
    """Each result is on disk before the next is taken, so a kill loses none that had come."""
    repros = {repro.name: repro for repro in plan.repros}
    paths = {store.path_of(cell.repro) for cell in plan.cells()}
    check_writable(*{path.parent: path for path in paths}.values())

    def keep(result: Result) -> None:
        if result.outcome.ran:
            store.add(repros[result.repro], [to_record(result)])

    return run_plan(plan, workers, keep)


def record_plan(plan: Plan, workers: Workers) -> list[Result]:
    """Run the cells that have no current, agreeing record. Returns a result for every cell."""
    before = _stored(plan.repros, [e for e in plan.envs if e.wheel_sha256 and not e.interpreter])
    results = {}
    for cell in plan.cells():
        known = None if cell.repro.floating else before.get(cell.key)
        results[cell.key] = known if known and _will_do(known, plan) else unrun(*cell)
    todo = frozenset(key for key, result in results.items() if result.outcome == Outcome.NOT_RUN)
    log.info(
        "%d cells are recorded; %d to run", sum(r.recorded for r in results.values()), len(todo)
    )
    for result in run_and_record(replace(plan, only=todo), workers):
        results[result.repro, result.env] = result
    # A pass that an earlier sighting on the same build contradicts is not the whole truth.
    doubted = {k for k in todo if k in before and results[k].outcome == Outcome.PASSED}
    names = {name for name, _ in doubted}
    for key, known in _stored([r for r in plan.repros if r.name in names], plan.envs).items():
        if key in doubted and known.outcome == Outcome.FLAKY:
            results[key] = known
    return list(results.values())


def _stored(repros: Iterable[Repro], envs: Iterable[Env]) -> dict[tuple[str, str], Result]:
    digests = {env.name: (env, env.digest) for env in envs}
    found = (result for repro in repros for result in recorded(repro, digests).values())
    return {(result.repro, result.env): result for result in found}


def _will_do(known: Result, plan: Plan) -> bool:
    return not known.surprise and known.runs >= plan.repeat and not (known.forked and plan.fresh)

"""New `affected` ranges from recorded results, with each boundary confirmed."""

from collections.abc import Sequence

from paddle_repros.core.metadata import Affected, Repro
from paddle_repros.core.outcomes import Result
from paddle_repros.core.timeline import redraw, turns
from paddle_repros.envs import matrix
from paddle_repros.running.cells import Plan
from paddle_repros.running.session import Workers
from paddle_repros.tracking.recording import run_and_record
from paddle_repros.tracking.store import Store, recordable


def evidence_in(results: dict[str, Result]) -> dict[str, bool]:
    """From each release's CPU environment, which is the one that bears the release's name."""
    return {
        name: result.evidence
        for name, result in results.items()
        if result.evidence is not None and name == recordable()[name][0].version
    }


def unconfirmed(results: dict[str, Result]) -> set[str]:
    """The releases on either side of a boundary that only a fork has shown."""
    return {name for turn in turns(evidence_in(results)) for name in turn if results[name].forked}


def confirm_boundaries(repros: Sequence[Repro], store: Store, workers: Workers) -> None:
    """A new process may move a boundary, so go on until none moves or a cell cannot be run."""
    while cells := {(r.name, env) for r in repros for env in unconfirmed(store.current(r))}:
        wanted = {env for _, env in cells}
        envs = [env for env, _ in recordable().values() if env.name in wanted]
        plan = Plan(list(repros), envs, fresh=True, only=frozenset(cells))
        if not all(result.outcome.ran for result in run_and_record(plan, store, workers)):
            return


def new_ranges(repro: Repro, results: dict[str, Result]) -> list[Affected] | None:
    """None if the results ask for no change."""
    evidence = evidence_in(results)
    if all(repro.issue.affects(version) == seen for version, seen in evidence.items()):
        return None
    return redraw(repro.issue, evidence, (env.name for env in matrix.releases()))

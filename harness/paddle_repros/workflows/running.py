"""Running repros on builds."""

import os
from collections.abc import Sequence
from dataclasses import dataclass

from paddle_repros.envs import selection
from paddle_repros.execution.plan import Plan
from paddle_repros.execution.session import Workers, run_plan
from paddle_repros.model.build import Env
from paddle_repros.model.errors import Exit, InputError
from paddle_repros.model.repro import Repro
from paddle_repros.model.result import Result
from paddle_repros.rules.expectations import exit_status
from paddle_repros.storage.suite import Suite, listed
from paddle_repros.workflows.recording import record_plan

Names = str | Sequence[str]
Location = str | os.PathLike[str]
Locations = Location | Sequence[Location]


@dataclass(frozen=True)
class Run:
    results: list[Result]
    """One for each repro on each environment, whether or not it ran."""
    repros: list[Repro]
    envs: list[Env]
    drafts: list[str]
    """Left out of a run of the whole suite."""

    @property
    def status(self) -> Exit:
        return exit_status(self.results)

    @property
    def surprises(self) -> list[Result]:
        return [result for result in self.results if result.surprise]


def run(
    suite: Suite | None = None,
    repros: Names = (),
    *,
    matrix: Location | None = None,
    envs: Names | None = None,
    wheels: Locations | None = None,
    images: Names | None = None,
    pythons: Locations | None = None,
    sources: Names = (),
    affected: bool = False,
    fresh: bool = False,
    repeat: int = 1,
    record: bool = False,
    jobs: int | None = None,
    tx: Names = (),
    partial: bool = False,
) -> Run:
    """Run repros on real Paddle builds, and compare with what is expected."""
    if repeat < 1:
        raise InputError(f"repeat: {repeat} is not a number of runs")
    suite, workers = suite or Suite(), Workers(jobs, listed(tx), partial)
    chosen = suite.select(repros)
    builds = {
        "matrix": matrix,
        "envs": envs,
        "wheels": wheels,
        "images": images,
        "pythons": pythons,
    }
    for name, given in builds.items():
        if given is not None and not given:  # a pattern that matched nothing, say
            raise InputError(f"{name}: empty; leave it out to run the default matrix")
    lists = (listed(given or ()) for given in (envs, wheels, images, sources, pythons))
    wanted = selection.choose(selection.Choice(os.fspath(matrix or ""), *lists))
    if affected:
        wanted = selection.with_affected(wanted, chosen)
    with selection.resolved(wanted) as ready:
        plan = Plan(chosen, ready, fresh, repeat)
        results = record_plan(plan, workers) if record else run_plan(plan, workers)
    return Run(results, chosen, ready, [] if repros else suite.drafts())

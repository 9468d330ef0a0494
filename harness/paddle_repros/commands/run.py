"""`paddle-repros run`."""

from typing import Annotated

from typer import Option

from paddle_repros import paths
from paddle_repros.commands import options
from paddle_repros.errors import InputError


def run(
    issues: options.Issues = None,
    repros: options.Repros = paths.REPROS,
    matrix: options.Matrix = None,
    env: options.Envs = None,
    wheel: options.Wheels = None,
    image: options.Images = None,
    source: options.Sources = None,
    affected: Annotated[
        bool, Option("--affected", help="Add a release with the bug, if the selection has none.")
    ] = False,
    jobs: options.Jobs = None,
    fresh: Annotated[bool, Option("--fresh", help="A new interpreter for every repro.")] = False,
    repeat: Annotated[int, Option(min=1, metavar="N", help="Run each cell N times.")] = 1,
    record: Annotated[
        bool, Option("--record", help="Record results in reports/; run only what is not there.")
    ] = False,
    tx: Annotated[
        list[str] | None, Option(metavar="SPEC", help="A pytest-xdist worker, such as ssh=HOST.")
    ] = None,
    json: options.Json = None,
    junit: options.Junit = None,
) -> int:
    """Run repros on real Paddle builds, and compare with what is expected."""
    from paddle_repros import corpus, files, terminal
    from paddle_repros.core.outcomes import exit_status
    from paddle_repros.envs.selection import select, with_affected

    if record and junit:
        raise InputError("--junitxml would leave out cells already recorded; drop it or --record")
    files.check_writable(json, junit)
    chosen = corpus.select(repros, issues or ())
    envs = select(matrix, env or (), wheel or (), image or (), source or ())
    if affected:
        envs = with_affected(envs, chosen)

    from paddle_repros.running.cells import Plan
    from paddle_repros.running.session import Workers, run_plan

    plan, workers = Plan(chosen, envs, fresh, repeat), Workers(jobs, tx or ())
    if record:
        from paddle_repros.tracking.recording import record_plan

        results = record_plan(plan, repros, workers)
    else:
        results = run_plan(plan, workers, junit=junit)
    if json:
        files.write_json(json, {"results": results})
    by_name, env_by_name = {r.name: r for r in chosen}, {e.name: e for e in envs}
    for result in (result for result in results if result.surprise):
        print(terminal.explain(result, by_name[result.repro], env_by_name[result.env]), end="\n\n")
    print(terminal.summary(results, chosen))
    return exit_status(results)

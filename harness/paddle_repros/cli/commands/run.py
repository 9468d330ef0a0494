"""`paddle-repros run`."""

from typing import Annotated

from typer import Option

from paddle_repros.cli import options, terminal
from paddle_repros.model.errors import Exit
from paddle_repros.render import results
from paddle_repros.render.documents import document
from paddle_repros.workflows import running

app = options.command()


@app.command("run")
def run(
    issues: options.Issues = None,
    repros: options.Repros = None,
    text: options.Text = None,
    api: options.UsedApis = None,
    area: options.Areas = None,
    present_on: options.PresentOn = None,
    changed: options.Changed = None,
    matrix: options.Matrix = None,
    env: options.Envs = None,
    wheel: options.Wheels = None,
    image: options.Images = None,
    python: options.Pythons = None,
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
    table: Annotated[bool, Option("--table", help="A row for each repro, however many.")] = False,
    json: options.Json = None,
    junit: options.Junit = None,
) -> Exit:
    """Run repros on real Paddle builds, and compare with what is expected."""
    done = running.run(
        options.narrowed(repros, text, api, area, present_on, changed),
        issues or (),
        matrix=matrix,
        envs=env or None,
        wheels=wheel or None,
        images=image or None,
        pythons=python or None,
        sources=source or (),
        affected=affected,
        fresh=fresh,
        repeat=repeat,
        record=record,
        jobs=jobs,
        tx=tx or (),
        partial=True,
    )
    if json:
        terminal.write(json, document({"results": done.results}))
    if junit:
        terminal.write(junit, results.junit(done))
    terminal.show(results.account(done, table))
    return done.status

"""`paddle-repros bisect`."""

from pathlib import Path
from typing import Annotated

from typer import Option

from paddle_repros.cli import options, terminal
from paddle_repros.model.errors import Exit
from paddle_repros.render import bisection
from paddle_repros.workflows import bisecting

app = options.command()


@app.command("bisect")
def bisect(
    issue: options.Issue,
    repros: options.Repros = None,
    matrix: options.Matrix = None,
    env: options.Envs = None,
    wheel: options.Wheels = None,
    wheels: Annotated[
        Path | None, Option(metavar="FILE", help="Wheels, one on each line, oldest first.")
    ] = None,
    json: options.Json = None,
) -> Exit:
    """Find where a bug comes or goes: among all releases, or the builds given, oldest first."""
    done = bisecting.bisect(
        options.suite(repros),
        issue,
        matrix=matrix,
        envs=env or (),
        wheels=wheel or (),
        wheel_list=wheels,
    )
    if json:
        terminal.write(json, bisection.json(done))
    terminal.show(bisection.comment(done))
    return done.status

"""`paddle-repros audit`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from paddle_repros.cli import completion, options, terminal
from paddle_repros.model.errors import Exit
from paddle_repros.render import audit as render
from paddle_repros.workflows import auditing

app = options.command()


@app.command("audit")
def audit(
    paths: Annotated[list[Path], Argument(metavar="PATH...", help="Folders, files or notebooks.")],
    paddle: Annotated[
        str | None,
        Option(
            metavar="VERSION",
            help="Default: from the project's requirements or environment.",
            autocompletion=completion.envs,
        ),
    ] = None,
    accept: Annotated[
        list[str] | None, Option(metavar="REPRO", help="A bug that you live with; repeatable.")
    ] = None,
    strict: Annotated[bool, Option("--strict", help="Exit 1 for a possible bug too.")] = False,
    repros: options.Repros = None,
    json: options.Json = None,
    sarif: Annotated[Path | None, Option(metavar="FILE", help="Write SARIF 2.1.0 here.")] = None,
) -> Exit:
    """List the known bugs that a project's code can reach. Runs nothing."""
    suite = options.suite(repros)
    done = auditing.audit(paths, paddle, suite=suite, accept=accept or (), strict=strict)
    terminal.write_each(done, (json, render.json), (sarif, render.sarif))
    terminal.show(render.text(done))
    return done.status

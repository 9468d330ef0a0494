"""`paddle-repros reduce`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from paddle_repros.cli import options, terminal
from paddle_repros.model.errors import Exit
from paddle_repros.workflows import reducing

app = options.command()


@app.command("reduce")
def reduce(
    script: Annotated[Path, Argument(metavar="SCRIPT")],
    bad: Annotated[
        str, options.build("--bad", "--env", "--python", help="A build on which the script fails.")
    ],
    good: Annotated[
        str | None, options.build(help="A build on which it passes, and must go on to.")
    ] = None,
    out: Annotated[Path | None, Option(metavar="FILE", help="Default: SCRIPT.reduced.py.")] = None,
    matrix: options.Matrix = None,
    timeout: options.Timeout = 30,
    fresh: Annotated[bool, Option("--fresh", help="A new interpreter for every try.")] = False,
) -> Exit:
    """Shrink a script while it fails in the same way. The original is never touched."""
    done = reducing.reduce(
        script, bad, good, out=out, matrix=matrix, timeout=timeout, fresh=fresh, partial=True
    )
    if done.best is None:
        terminal.show(f"{done.target} is the best so far, but it is not confirmed in a new process")
    else:
        before, after = (text.count("\n") for text in (done.original, done.best))
        terminal.show(f"{done.target}: {before} lines to {after}, confirmed in a new process")
    return done.status

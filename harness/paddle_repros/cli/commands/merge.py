"""`paddle-repros merge`."""

from pathlib import Path
from typing import Annotated

from typer import Argument

from paddle_repros.cli import options, terminal
from paddle_repros.model.errors import Exit
from paddle_repros.render import records
from paddle_repros.workflows import merging

app = options.command()


@app.command("merge")
def merge(
    files: Annotated[
        list[Path], Argument(metavar="FILE...", help="What `run` or `compare` wrote.")
    ],
    repros: options.Repros = None,
) -> Exit:
    """Record results that another machine measured. Runs nothing."""
    done = merging.merge(options.suite(repros), files)
    terminal.show(records.merged(done))
    return done.status

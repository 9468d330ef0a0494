"""`paddle-repros export`."""

from pathlib import Path
from typing import Annotated

from typer import Option

from paddle_repros.cli import options, terminal
from paddle_repros.model.errors import Exit
from paddle_repros.render.exported import module
from paddle_repros.workflows.debugging import exported

app = options.command()


@app.command("export")
def export(
    repro: options.Issue,
    repros: options.Repros = None,
    out: Annotated[Path | None, Option(metavar="FILE", help="Default: standard output.")] = None,
) -> Exit:
    """Print a repro as a unittest module, which fails while the bug is there."""
    terminal.write_new(out, module(exported(options.suite(repros), repro)))
    return Exit.OK

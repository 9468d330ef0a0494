"""`paddle-repros writeup`."""

from paddle_repros.cli import options, terminal
from paddle_repros.model.errors import Exit
from paddle_repros.render.write_up import report
from paddle_repros.workflows.writing_up import write_up

app = options.command()


@app.command("writeup")
def writeup(
    repro: options.Issue,
    repros: options.Repros = None,
) -> Exit:
    """Print a repro as a bug report, with its error and timeline. Runs nothing."""
    terminal.show(report(write_up(options.suite(repros), repro)))
    return Exit.OK

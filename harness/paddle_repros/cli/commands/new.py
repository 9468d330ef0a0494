"""`paddle-repros new`."""

from typing import Annotated

from typer import Argument

from paddle_repros.cli import options, terminal
from paddle_repros.render import drafts
from paddle_repros.workflows import drafting

app = options.command()


@app.command("new")
def new(
    report: Annotated[
        str, Argument(metavar="REPORT", help="An issue's GitHub URL, or a file with its text.")
    ],
    upstream: options.Upstream = None,
    name: options.Name = None,
    repros: options.Repros = None,
) -> None:
    """Draft a repro from a bug report. Runs nothing and overwrites nothing."""
    terminal.show(drafts.account(drafting.new(options.suite(repros), report, upstream, name)))

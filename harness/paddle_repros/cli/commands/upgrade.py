"""`paddle-repros upgrade`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from paddle_repros.cli import options, terminal
from paddle_repros.model.errors import Exit
from paddle_repros.render import records
from paddle_repros.workflows import upgrading

app = options.command()


@app.command("upgrade")
def upgrade(
    before: Annotated[str, Argument(metavar="FROM", help="The release that you use.")],
    after: Annotated[str, Argument(metavar="TO", help="The release that you would move to.")],
    project: Annotated[
        list[Path] | None, Option(metavar="PATH", help="Only the bugs that this code can reach.")
    ] = None,
    repros: options.Repros = None,
    history: options.History = None,
) -> Exit:
    """Show what moving between two releases gains and risks. Runs nothing."""
    done = upgrading.upgrade(options.suite(repros), before, after, history, project or ())
    terminal.show(records.upgrade(done))
    return done.status

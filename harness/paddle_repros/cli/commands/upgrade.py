"""`paddle-repros upgrade`."""

from typing import Annotated

from typer import Argument

from paddle_repros.cli import options, terminal
from paddle_repros.model.errors import Exit
from paddle_repros.render import records
from paddle_repros.workflows import overview

app = options.command()


@app.command("upgrade")
def upgrade(
    before: Annotated[str, Argument(metavar="FROM", help="The release that you use.")],
    after: Annotated[str, Argument(metavar="TO", help="The release that you would move to.")],
    repros: options.Repros = None,
    history: options.History = None,
) -> Exit:
    """Show what moving between two releases gains and risks. Runs nothing."""
    done = overview.upgrade(options.suite(repros), before, after, history)
    terminal.show(records.upgrade(done))
    return done.status

"""`paddle-repros show`."""

from paddle_repros.cli import options, terminal
from paddle_repros.model.errors import Exit
from paddle_repros.render.listing import page
from paddle_repros.workflows import listing

app = options.command()


@app.command("show")
def show(repro: options.Issue, repros: options.Repros = None) -> Exit:
    """Show one repro: its timeline, its workaround and its script. Runs nothing."""
    terminal.show(page(listing.show(options.suite(repros), repro)))
    return Exit.OK

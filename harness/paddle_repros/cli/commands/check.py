"""`paddle-repros check`."""

from paddle_repros.cli import options, terminal
from paddle_repros.model.errors import Exit
from paddle_repros.render import records
from paddle_repros.workflows import updating

app = options.command()


@app.command("check")
def check(issues: options.Issues = None, repros: options.Repros = None) -> Exit:
    """Check each repro's metadata, and that its recorded results agree with it. Runs nothing."""
    done = updating.check(options.suite(repros), issues or ())
    terminal.show(records.checked(done))
    return done.status

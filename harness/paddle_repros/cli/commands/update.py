"""`paddle-repros update`."""

from paddle_repros.cli import options, terminal
from paddle_repros.model.errors import Exit
from paddle_repros.render import records
from paddle_repros.workflows import updating

app = options.command()


@app.command("update")
def update(
    issues: options.Issues = None, repros: options.Repros = None, jobs: options.Jobs = None
) -> Exit:
    """Rewrite `affected` from recorded results, confirming each boundary in a new process."""
    done = updating.update(options.suite(repros), issues or (), jobs=jobs, partial=True)
    terminal.show(records.updated(done))
    return done.status

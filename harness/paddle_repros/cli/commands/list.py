"""`paddle-repros list`."""

from paddle_repros.cli import options, terminal
from paddle_repros.model.errors import Exit
from paddle_repros.render import listing as render
from paddle_repros.workflows.listing import listing

app = options.command()


@app.command("list")
def list_repros(
    issues: options.Issues = None,
    repros: options.Repros = None,
    text: options.Text = None,
    api: options.UsedApis = None,
    area: options.Areas = None,
    present_on: options.PresentOn = None,
    changed: options.Changed = None,
    json: options.Json = None,
) -> Exit:
    """List repros, and whether each is still there. Runs nothing."""
    found = listing(options.narrowed(repros, text, api, area, present_on, changed), issues or ())
    terminal.write_each(found, (json, render.json))
    terminal.show(render.table(found))
    return Exit.OK

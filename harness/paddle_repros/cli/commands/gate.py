"""`paddle-repros gate`."""

from pathlib import Path
from typing import Annotated

from typer import Option

from paddle_repros.cli import options, terminal
from paddle_repros.model.errors import Exit
from paddle_repros.render import gate as render
from paddle_repros.workflows import gating

app = options.command()


@app.command("gate")
def gate(
    candidate: Annotated[
        list[str], Option(metavar="BUILD", help="An environment's name, a wheel or an image:tag.")
    ],
    baseline: Annotated[
        list[str], Option(metavar="BUILD", help="Repeat both options to gate several pairs.")
    ],
    issues: options.Issues = None,
    repros: options.Repros = None,
    matrix: options.Matrix = None,
    source: options.Sources = None,
    waivers: Annotated[Path | None, Option(metavar="FILE", help="Accepted blockers.")] = None,
    jobs: options.Jobs = None,
    json: options.Json = None,
    markdown: options.Markdown = None,
    junit: options.Junit = None,
) -> Exit:
    """Block a candidate that breaks what the baseline got right."""
    done = gating.gate(
        options.suite(repros),
        issues or (),
        candidate=candidate,
        baseline=baseline,
        matrix=matrix,
        sources=source or (),
        waivers=waivers,
        jobs=jobs,
        partial=True,
    )
    for path, form in ((json, render.json), (markdown, render.markdown), (junit, render.junit)):
        if path:
            terminal.write(path, form(done))
    terminal.show(render.text(done))
    return done.status

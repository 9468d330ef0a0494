"""`paddle-repros gate`."""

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
    waivers: options.Waivers = None,
    probes: options.Probes = None,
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
        probes=probes,
        jobs=jobs,
        partial=True,
    )
    outputs = (json, render.json), (markdown, render.markdown), (junit, render.junit)
    terminal.write_each(done, *outputs)
    terminal.show(render.text(done))
    return done.status

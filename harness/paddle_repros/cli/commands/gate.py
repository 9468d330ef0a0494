"""`paddle-repros gate`."""

from typing import Annotated

from paddle_repros.cli import options, terminal
from paddle_repros.model.errors import Exit
from paddle_repros.render import gate as render
from paddle_repros.workflows import gating

app = options.command()


@app.command("gate")
def gate(
    baseline: Annotated[
        list[str], options.build(help="Repeat both options to gate several pairs.")
    ],
    issues: options.Issues = None,
    candidate: Annotated[list[str] | None, options.build()] = None,
    python: options.Python = None,
    repros: options.Repros = None,
    text: options.Text = None,
    api: options.UsedApis = None,
    area: options.Areas = None,
    present_on: options.PresentOn = None,
    changed: options.Changed = None,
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
    own = options.tested(candidate[0] if candidate and python else None, python, "--candidate")
    done = gating.gate(
        options.narrowed(repros, text, api, area, present_on, changed),
        issues or (),
        candidate=[own] if own else candidate or [],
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

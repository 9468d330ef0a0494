"""`paddle-repros compare`."""

from typing import Annotated

from paddle_repros.cli import options, terminal
from paddle_repros.model.errors import Exit
from paddle_repros.render import comparison as render
from paddle_repros.workflows import comparing

app = options.command()


@app.command("compare")
def compare(
    baseline: Annotated[str, options.build(help="The build to hold it to.")],
    candidate: Annotated[str | None, options.build()] = None,
    python: options.Python = None,
    api: options.Apis = None,
    changed: options.Changed = None,
    script: options.Scripts = None,
    model: options.Models = None,
    repros: options.Repros = None,
    matrix: options.Matrix = None,
    source: options.Sources = None,
    waivers: options.Waivers = None,
    jobs: options.Jobs = None,
    json: options.Json = None,
    markdown: options.Markdown = None,
) -> Exit:
    """Run the probes on two builds, and say what the candidate does otherwise."""
    done = comparing.compare(
        candidate=options.tested(candidate, python, "--candidate") or "",
        baseline=baseline,
        apis=api or (),
        changed=changed,
        scripts=script or (),
        models=model or (),
        suite=options.suite(repros),
        matrix=matrix,
        sources=source or (),
        waivers=waivers,
        jobs=jobs,
    )
    terminal.write_each(done, (json, render.json), (markdown, render.markdown))
    terminal.show(render.text(done))
    return done.status

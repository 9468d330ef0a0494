"""`paddle-repros track`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from paddle_repros.cli import options, terminal
from paddle_repros.envs.selection import Choice
from paddle_repros.model.errors import Exit
from paddle_repros.render import tried
from paddle_repros.workflows import tracking, trying

app = options.command()


@app.command("track")
def track(
    report: Annotated[
        Path, Argument(metavar="FILE", help="The --json of compare, probe, gate or nightly.")
    ],
    difference: Annotated[str, Argument(metavar="ID", help="A difference's id, or its API.")],
    matrix: options.Matrix = None,
    env: options.Envs = None,
    wheel: options.Wheels = None,
    image: options.Images = None,
    upstream: options.Upstream = None,
    title: Annotated[str | None, Option(help="What goes wrong.")] = None,
    name: options.Name = None,
    repros: options.Repros = None,
    jobs: options.Jobs = None,
) -> Exit:
    """Keep a difference that the probes found as a new repro."""
    choice = Choice(matrix, env or (), wheel or (), image or ())
    saving = trying.Saving(options.suite(repros), upstream, title, name)
    done = tracking.track(report, difference, choice, saving, jobs)
    terminal.show(tried.account(done.results))
    if done.refusal:
        raise done.refusal
    terminal.show(tried.saved(done))
    return done.status

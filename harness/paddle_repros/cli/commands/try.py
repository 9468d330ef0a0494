"""`paddle-repros try`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from paddle_repros.cli import options, terminal
from paddle_repros.model.errors import Exit
from paddle_repros.render import tried
from paddle_repros.workflows import trying

app = options.command()


@app.command("try")
def try_script(
    script: Annotated[
        Path, Argument(metavar="SCRIPT", help="A script, or a folder with repro.py.")
    ],
    matrix: options.Matrix = None,
    env: options.Envs = None,
    wheel: options.Wheels = None,
    image: options.Images = None,
    python: options.Pythons = None,
    timeout: options.Timeout = 30,
    save: Annotated[bool, Option("--save", help="Keep it as a new repro.")] = False,
    upstream: options.Upstream = None,
    title: Annotated[str | None, Option(help="What goes wrong, for --save.")] = None,
    name: options.Name = None,
    repros: options.Repros = None,
    jobs: options.Jobs = None,
    json: options.Json = None,
) -> Exit:
    """Run any script across releases, and show where it passes and how it fails."""
    done = trying.try_script(
        script,
        options.choice(matrix, env, wheel, image, python),
        timeout=timeout,
        saving=trying.Saving(options.suite(repros), upstream, title, name) if save else None,
        jobs=jobs,
        partial=True,
    )
    if json:
        terminal.write(json, tried.json(done.results))
    terminal.show(tried.account(done.results))
    if done.refusal:
        raise done.refusal
    if save:
        terminal.show(tried.saved(done))
    return done.status

"""`paddle-repros envs`."""

import json
from typing import Annotated

import typer

from paddle_repros.cli import options, terminal
from paddle_repros.envs.selection import Choice
from paddle_repros.model.errors import Exit, InputError, Unavailable
from paddle_repros.render.inventory import checks, table
from paddle_repros.workflows import environments

app = options.command()


@app.callback(invoke_without_command=True)
def show(context: typer.Context, matrix: options.Matrix = None) -> None:
    """List, check, prepare, lock and prune environments. With no subcommand, list them."""
    if not context.invoked_subcommand:
        terminal.show(table(environments.inventory(matrix)))
    elif matrix:
        raise InputError(f"--matrix goes after `{context.invoked_subcommand}`")


@app.command()
def prepare(
    matrix: options.Matrix = None, env: options.Envs = None, source: options.Sources = None
) -> Exit:
    """Install and smoke-test environments, so that later runs need no network."""
    status = Exit.OK
    for chosen, found in environments.prepare(Choice(matrix, env or (), sources=source or ())):
        failed = isinstance(found, Unavailable)
        terminal.show(f"{chosen.name}{' is unavailable' * failed}: {found}")
        status = Exit.NO_EVIDENCE if failed else status
    return status


@app.command()
def doctor(matrix: options.Matrix = None, env: options.Envs = None) -> Exit:
    """Check this host's engine, GPU and disk, and say what to do. Default: for the V100 cells."""
    found = environments.doctor(matrix, env or ())
    terminal.show(checks(found))
    return Exit.NO_EVIDENCE if any(c.remedy for own in found.values() for c in own) else Exit.OK


@app.command()
def lock(
    matrix: options.Matrix = None,
    env: options.Envs = None,
    force: Annotated[bool, typer.Option("--force", help="Remake current locks too.")] = False,
) -> None:
    """Make the locks that are missing or out of date."""
    count = 0
    for path, written in environments.lock(matrix, env or (), force):
        count += 1
        if written:
            terminal.show(f"wrote {path}")
    terminal.show(f"{count} locks are current")


@app.command()
def prune(
    keep_gb: Annotated[float, typer.Option(min=0, help="Keep this much of the newest.")] = 0,
) -> None:
    """Remove installed environments, except those in use."""
    for key, removed in environments.prune(keep_gb).items():
        terminal.show(f"{key}: {'removed' if removed else 'in use, kept'}")


@app.command()
def groups(
    matrix: options.Matrix = None,
    nightly: Annotated[
        bool, typer.Option("--nightly", help="Those of a night, and of --matrix if it is given.")
    ] = False,
) -> None:
    """Print the `--env` options of each series of releases, oldest first, as JSON for CI jobs."""
    flags = [
        " ".join(f"--env {name}" for name in names)
        for names in environments.groups(matrix, nightly)
    ]
    terminal.show(json.dumps(flags))

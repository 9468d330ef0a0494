"""What the shell offers at a Tab."""

import contextlib

import typer

from paddle_repros.model.errors import InputError
from paddle_repros.storage.suite import Suite


def repros(ctx: typer.Context, incomplete: str) -> list[str]:
    """A number alone is completed as a number."""
    with contextlib.suppress(InputError):
        names = Suite(*ctx.params.get("repros") or ()).names()
        names = [name.removeprefix("issue-") for name in names] if incomplete.isdigit() else names
        return [name for name in names if name.startswith(incomplete)]
    return []


def envs(ctx: typer.Context, incomplete: str) -> list[str]:
    from paddle_repros.envs import matrix

    with contextlib.suppress(InputError):
        own = matrix.read(name) if (name := ctx.params.get("matrix")) else {}
        return [name for name in matrix.shipped() | own if name.startswith(incomplete)]
    return []


def areas(ctx: typer.Context, incomplete: str) -> list[str]:
    with contextlib.suppress(InputError):
        every = Suite(*ctx.params.get("repros") or ()).select()
        return sorted({a for repro in every for a in repro.issue.areas if a.startswith(incomplete)})
    return []

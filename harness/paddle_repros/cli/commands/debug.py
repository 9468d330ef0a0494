"""`paddle-repros debug`."""

from typing import Annotated

from typer import Option

from paddle_repros.cli import options
from paddle_repros.model.errors import InputError
from paddle_repros.workflows import debugging

app = options.command()


@app.command("debug")
def debug(
    repro: options.Issue,
    repros: options.Repros = None,
    matrix: options.Matrix = None,
    env: options.Envs = None,
    python: options.Pythons = None,
    wheel: options.Wheels = None,
    image: options.Images = None,
    pdb: Annotated[bool, Option("--pdb", help="Stop in pdb where it raises.")] = False,
    gdb: Annotated[bool, Option("--gdb", help="Stop in gdb where it crashes.")] = False,
    shell: Annotated[bool, Option("--shell", help="Open a shell in its folder.")] = False,
    workaround: Annotated[bool, Option("--workaround", help="Take its workaround.")] = False,
) -> int:
    """Run one repro in the foreground. The default build is the newest release with the bug."""
    if pdb + gdb + shell > 1:
        raise InputError("give only one of --pdb, --gdb and --shell")
    return debugging.debug(
        options.suite(repros),
        repro,
        options.choice(matrix, env, wheel, image, python),
        "pdb" if pdb else "gdb" if gdb else "shell" if shell else "python",
        workaround,
    )

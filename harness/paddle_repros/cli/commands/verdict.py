"""`paddle-repros verdict`."""

from typing import Annotated

from typer import Option

from paddle_repros.cli import options, terminal
from paddle_repros.render import results
from paddle_repros.workflows import debugging

app = options.command()


@app.command("verdict")
def verdict(
    repro: options.Issue,
    repros: options.Repros = None,
    python: options.Pythons = None,
    matrix: options.Matrix = None,
    env: options.Envs = None,
    wheel: options.Wheels = None,
    image: options.Images = None,
    find_fix: Annotated[
        bool, Option("--find-fix", help="Swap 0 and 1, to find the commit that fixed it.")
    ] = False,
) -> int:
    """For `git bisect run`: exit 0 if the bug is absent, 1 if present, and 125 if unsure."""
    choice = options.choice(matrix, env, wheel, image, python)
    done = debugging.verdict(options.suite(repros), repro, choice)
    terminal.show(results.verdict(*done))
    return done.answer(find_fix)

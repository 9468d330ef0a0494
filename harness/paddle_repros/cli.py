"""The `paddle-repros` command."""

import io
import sys

import typer

from paddle_repros.commands import (
    bisect,
    envs,
    gate,
    match,
    new,
    nightly,
    reduce,
    report,
    run,
    try_script,
    update,
)
from paddle_repros.core.text import printable
from paddle_repros.errors import Exit, InputError, Unavailable

app = typer.Typer(
    help="PaddlePaddle bug reports as minimal scripts, run across real Paddle builds.",
    epilog="Exit status: 0 as expected, 1 a surprise, 2 bad input, 3 evidence is missing.",
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
    result_callback=lambda status: sys.exit(int(status or 0)),
)
for command in (
    run.run,
    gate.gate,
    nightly.nightly,
    bisect.bisect,
    update.update,
    update.check,
    report.report,
    report.upgrade,
    match.match,
    new.new,
    reduce.reduce,
):
    app.command()(command)
app.command("try")(try_script.try_script)
app.add_typer(envs.app, name="envs")


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # a Chinese title in an ASCII locale
    try:
        app(prog_name="paddle-repros")
    except (InputError, Unavailable) as error:
        print(f"error: {printable(str(error))}", file=sys.stderr)
        sys.exit(Exit.BAD_INPUT if isinstance(error, InputError) else Exit.NO_EVIDENCE)

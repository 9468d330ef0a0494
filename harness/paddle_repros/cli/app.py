"""The `paddle-repros` command. A subcommand's module is loaded only when it is the one named."""

import gc
import importlib
import io
import sys
from pathlib import Path
from typing import Annotated, Any

import typer
from typer.core import TyperCommand, TyperGroup

from paddle_repros.cli import arguments, terminal
from paddle_repros.model.errors import Exit, InputError, Unavailable
from paddle_repros.model.text import printable, redact

COMMANDS = {
    "run": "Run repros on real Paddle builds, and compare with what is expected.",
    "list": "List repros, and whether each is still there.",
    "show": "Show one repro: its timeline, its workaround and its script.",
    "debug": "Run one repro in the foreground, or under pdb or gdb.",
    "verdict": "Say whether a build has a bug, for `git bisect run`.",
    "export": "Print a repro as a unittest module.",
    "gate": "Block a candidate that breaks what the baseline got right.",
    "compare": "Run the probes on two builds, and say what the candidate does otherwise.",
    "probe": "Check that one build's routes agree with each other.",
    "track": "Keep a difference that the probes found as a new repro.",
    "writeup": "Print a repro as a bug report, with its error and timeline.",
    "nightly": "Run dev and the newest release, and say what changed.",
    "bisect": "Find where a bug comes or goes.",
    "merge": "Record results that another machine measured.",
    "update": "Rewrite `affected` from recorded results.",
    "check": "Check that recorded results agree with each repro's metadata.",
    "report": "Build the static site from recorded results.",
    "upgrade": "Show what moving between two releases gains and risks.",
    "audit": "List the known bugs that a project's code can reach.",
    "match": "Name the known bugs that fit an error.",
    "new": "Draft a repro from a bug report.",
    "reduce": "Shrink a script while it fails in the same way.",
    "try": "Run any script across releases.",
    "trace": "Record what each repro uses of Paddle, for --api and --changed.",
    "envs": "List, check, prepare, lock and prune environments.",
}
"""Each is the `app` of the module of that name in `commands/`."""
_VERBOSE = ("-v", "--verbose")
_CANNOT_TELL = 125


class _Lazy(TyperGroup):
    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self.commands = {name: TyperCommand(name, help=text) for name, text in COMMANDS.items()}

    def resolve_command(self, ctx: Any, args: list[str]) -> Any:
        name, _, rest = super().resolve_command(ctx, args)
        if name is None:
            return None, None, rest
        module = importlib.import_module(f"{__package__}.commands.{name}")
        # Before the subcommand or after it, as in `nox -s matrix -- -v`.
        verbose = ctx.params["verbose"] or any(flag in rest for flag in _VERBOSE)
        command, rest = typer.main.get_command(module.app), [a for a in rest if a not in _VERBOSE]
        if not ctx.resilient_parsing:  # which is the shell's, at a Tab
            ctx.with_resource(terminal.working(verbose))
            arguments.check(rest, command)
        return name, command, rest


def _version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version  # it takes 10 ms to import

        print(f"paddle-repros {version('paddle-repros')}")
        raise typer.Exit


app = typer.Typer(
    cls=_Lazy,
    help="PaddlePaddle bug reports as minimal scripts, run across real Paddle builds.",
    epilog="Exit status: 0 as expected, 1 a surprise, 2 bad input, 3 evidence is missing.",
    no_args_is_help=True,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)


@app.callback()
def _options(
    verbose: Annotated[bool, typer.Option(*_VERBOSE, help="Log each step.")] = False,
    version: Annotated[
        bool, typer.Option("--version", callback=_version, help="Print the version.")
    ] = False,
) -> None:
    pass


def _clear_outputs(args: list[str]) -> None:
    if (paths := arguments.outputs(args)) and not {"-h", "--help"} & set(args):
        from paddle_repros.storage import outputs  # 7 ms, a seventh of `--help`

        jobs = outputs.jobs_among(paths, arguments.merged(args))
        inputs = [*map(Path, arguments.inputs(args[1:])), *jobs]
        outputs.withdraw(paths, inputs)
        outputs.check(paths, inputs)


def _status(trouble: int | None) -> int:
    """`trouble` takes the place of the usual statuses for work that stops short."""
    try:
        _clear_outputs(sys.argv[1:])
        return int(
            typer.main.get_command(app)(prog_name="paddle-repros", standalone_mode=False) or 0
        )
    except (InputError, Unavailable) as error:
        print(f"error: {printable(str(error))}", file=sys.stderr)
        return trouble or (Exit.BAD_INPUT if isinstance(error, InputError) else Exit.NO_EVIDENCE)
    except typer.TyperException as error:
        usage = io.StringIO()
        error.show(usage)  # type: ignore[attr-defined]
        print(printable(redact(usage.getvalue())), end="", file=sys.stderr)
        return trouble or Exit.BAD_INPUT
    except Exception:
        if not trouble:
            raise
        sys.excepthook(*sys.exc_info())
        return trouble


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # a Chinese title in an ASCII locale
    # Collections during the imports, and at exit, would add 50 ms to every command.
    gc.set_threshold(100_000)
    # `git bisect run` would take any other failure of ours for a bad commit.
    named = [arg for arg in sys.argv[1:] if arg not in _VERBOSE][:1]
    status = _status(_CANNOT_TELL if named == ["verdict"] else None)
    gc.freeze()
    sys.exit(status)

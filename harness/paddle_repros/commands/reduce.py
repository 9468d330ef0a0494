"""`paddle-repros reduce`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from paddle_repros.commands import options
from paddle_repros.errors import Exit, InputError


def reduce(
    script: Annotated[Path, Argument(metavar="SCRIPT")],
    bad: Annotated[
        str, Option("--bad", "--env", metavar="BUILD", help="A build on which the script fails.")
    ],
    good: Annotated[
        str | None, Option(metavar="BUILD", help="A build on which it passes, and must go on to.")
    ] = None,
    out: Annotated[Path | None, Option(metavar="FILE", help="Default: SCRIPT.reduced.py.")] = None,
    matrix: options.Matrix = None,
    timeout: Annotated[float, Option(min=0.1, max=3600, help="Seconds until it is a hang.")] = 30,
    fresh: Annotated[bool, Option("--fresh", help="A new interpreter for every try.")] = False,
) -> int:
    """Shrink a script while it fails in the same way. The original is never touched."""
    import contextlib

    from paddle_repros import files
    from paddle_repros.core.text import printable
    from paddle_repros.envs.selection import builds
    from paddle_repros.progress import say
    from paddle_repros.running.runner import open_runner
    from paddle_repros.triage.inputs import read_script
    from paddle_repros.triage.reduction import SameFailure, reduce_script

    original = read_script(script)
    target = out or script.with_suffix(".reduced.py")
    if target.exists():
        raise InputError(f"{target}: already exists; choose another file with --out")
    files.check_writable(target)
    envs = builds([bad, *filter(None, [good])], matrix)

    def keep(smaller: str) -> None:
        files.write_text(target, smaller)
        say(f"{len(smaller.splitlines())} lines")

    with contextlib.ExitStack() as stack:
        failing, *passing = (stack.enter_context(open_runner(env, fresh))[0] for env in envs)
        test = SameFailure(original, failing, passing, timeout)
        if test.failure.ending == "finished":
            raise InputError(f"{script}: passes on {bad}, so there is no failure to keep")
        if not (test(original) or test(original, fresh=True)):
            also = f", or does not pass on {good}" if good else ""
            raise InputError(f"{script}: does not fail the same way twice on {bad}{also}")
        say(printable(f"keeping: {test.failure}"))
        try:
            best = reduce_script(original, test, keep)
        except KeyboardInterrupt:
            best = None
    if best is None:
        print(f"{target} is the best so far, but it is not confirmed in a new process")
        return Exit.NO_EVIDENCE
    sizes = f"{len(original.splitlines())} lines to {len(best.splitlines())}"
    print(f"{target}: {sizes}, confirmed in a new process")
    return Exit.OK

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
    from paddle_repros.triage.reduction import shrink

    best = original = read_script(script)
    target = out or script.with_suffix(".reduced.py")
    if target.exists():
        raise InputError(f"{target}: already exists; choose another file with --out")
    files.check_writable(target)
    envs = builds([bad, *filter(None, [good])], matrix)
    with contextlib.ExitStack() as stack:
        failing, *passing = (stack.enter_context(open_runner(env, fresh))[0] for env in envs)
        first = failing.observe(original, timeout=timeout)
        if first.ending == "finished":
            first = failing.observe(original, timeout=timeout, fresh=True)
        if first.ending == "finished":
            raise InputError(f"{script}: passes on {bad}, so there is no failure to keep")
        # A try that loops for ever should not cost the whole timeout.
        patience = timeout if first.ending == "hang" else min(timeout, 3 + 10 * first.seconds)

        def interesting(candidate: str, anew: bool = False) -> bool:
            same = str(failing.observe(candidate, timeout=patience, fresh=anew)) == str(first)
            others = (runner.observe(candidate, timeout=patience, fresh=anew) for runner in passing)
            return same and all(seen.ending == "finished" for seen in others)

        def keep(smaller: str) -> None:
            nonlocal best
            best = smaller
            files.write_text(target, best)
            say(f"{len(best.splitlines())} lines")

        if not interesting(original):
            also = f", or does not pass on {good}" if good else ""
            raise InputError(f"{script}: does not fail the same way twice on {bad}{also}")
        say(printable(f"keeping: {first}"))
        try:
            keep(original)
            shrink(original, interesting, keep)
            if not interesting(best, anew=True):
                say("a new process disagrees with the forks; starting again without them")
                keep(original)
                shrink(original, lambda candidate: interesting(candidate, anew=True), keep)
                if not interesting(best, anew=True):
                    print(f"{target} could not be confirmed in a new process; it may be flaky")
                    return Exit.NO_EVIDENCE
        except KeyboardInterrupt:
            print(f"Interrupted. {target} is the best so far, and is not confirmed.")
            return Exit.NO_EVIDENCE
    sizes = f"{len(original.splitlines())} lines to {len(best.splitlines())}"
    print(f"{target}: {sizes}, confirmed in a new process")
    return Exit.OK

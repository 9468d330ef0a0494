"""Shrinking a script while it fails in the same way."""

import contextlib
from dataclasses import dataclass
from pathlib import Path

from msgspec.structs import replace

from paddle_repros.envs import selection
from paddle_repros.execution.smoke import open_runner
from paddle_repros.model.errors import Exit, InputError
from paddle_repros.model.progress import log
from paddle_repros.model.repro import untracked
from paddle_repros.storage import files, folders
from paddle_repros.storage.discovery import DRAFT, METADATA
from paddle_repros.triage.reduction import SameFailure, Side, reduce_script, warm_start


@dataclass(frozen=True)
class Reduced:
    target: Path
    original: str
    best: str | None
    """None if the best so far, which is in `target`, was not confirmed in a new process."""

    @property
    def status(self) -> Exit:
        return Exit.NO_EVIDENCE if self.best is None else Exit.OK


def reduce(
    script: Path,
    bad: str,
    good: str | None = None,
    *,
    out: Path | None = None,
    matrix: str | None = None,
    timeout: float = 30,
    fresh: bool = False,
    partial: bool = False,
) -> Reduced:
    """The original is never touched."""
    original, target = files.read_input(script), out or script.with_suffix(".reduced.py")
    if target.exists():
        raise InputError(f"{target}: already exists; choose another file with --out")
    files.check_writable(target)
    repro = untracked(script.name, original, timeout)
    if any((script.parent / marker).exists() for marker in (METADATA, DRAFT)):
        repro = replace(repro, files=folders.files_in(script.parent))
    wanted = selection.builds([bad, *filter(None, [good])], matrix)

    def keep(smaller: str) -> None:
        files.write_text(target, smaller)
        log.info("%d lines", smaller.count("\n"))

    with selection.resolved(wanted) as envs, contextlib.ExitStack() as stack:
        opened = (open_runner(env, None if fresh else warm_start(repro, env)) for env in envs)
        failing, *passing = map(Side, (stack.enter_context(one)[0] for one in opened), envs)
        test = SameFailure(repro, failing, passing, fresh)
        if test.failure.finished:
            raise InputError(f"{script}: passes on {bad}, so there is no failure to keep")
        if not (test(original) or test(original, fresh=True)):
            also = f", or does not pass on {good}" if good else ""
            raise InputError(f"{script}: does not fail the same way twice on {bad}{also}")
        log.info("keeping: %s", test.failure)
        with contextlib.suppress(*([KeyboardInterrupt] if partial else [])):
            return Reduced(target, original, reduce_script(original, test, keep))
    return Reduced(target, original, None)

"""One repro on one build: in the foreground, or for a verdict that `git bisect` can read."""

import shutil
from enum import IntEnum
from typing import NamedTuple

from msgspec.structs import replace

from paddle_repros.envs import selection
from paddle_repros.execution import foreground, producing
from paddle_repros.execution.plan import Plan
from paddle_repros.execution.runner import Script
from paddle_repros.execution.session import run_plan
from paddle_repros.model.build import Env
from paddle_repros.model.errors import InputError, Unavailable
from paddle_repros.model.progress import log
from paddle_repros.model.repro import Repro
from paddle_repros.model.result import Evidence, Outcome, Result
from paddle_repros.model.versions import NEWEST, Span, release
from paddle_repros.rules.judging import bug_in
from paddle_repros.storage.suite import Suite


class Answer(IntEnum):
    """As `git bisect run` reads an exit status."""

    OLD = 0
    NEW = 1
    CANNOT_TELL = 125


class Verdict(NamedTuple):
    result: Result
    evidence: Evidence

    def answer(self, find_fix: bool = False) -> Answer:
        if self.evidence == Evidence.UNKNOWN:
            return Answer.CANNOT_TELL
        return Answer.NEW if (self.evidence == Evidence.PRESENT) != find_fix else Answer.OLD


def _one_build(choice: selection.Choice) -> Env:
    env, *others = selection.choose(choice)
    if others:
        raise InputError(f"that is {1 + len(others)} builds; name one, with --python or --env")
    return env


def verdict(suite: Suite, repro: str, choice: selection.Choice) -> Verdict:
    """Only what the script does counts, and not what issue.toml expects of that version."""
    chosen = suite.one(repro).without_workaround()
    with selection.resolved([_one_build(choice)]) as envs:
        (result,) = run_plan(Plan([chosen], envs, fresh=True))
        unnamed = result.build and release(result.build.version) == NEWEST
        if result.outcome == Outcome.NOT_APPLICABLE and unnamed:  # an old commit says 0.0.0 too
            anywhere = replace(chosen, issue=replace(chosen.issue, applies=Span()))
            (result,) = run_plan(Plan([anywhere], envs, fresh=True))
    return Verdict(result, bug_in(result, chosen.issue))


def debug(
    suite: Suite,
    repro: str,
    choice: selection.Choice,
    under: foreground.Under = "python",
    workaround: bool = False,
) -> int:
    """The exit status of the script or its debugger. By default, on a release with the bug."""
    chosen = suite.one(repro)
    if workaround and not chosen.issue.workaround:
        raise InputError(f"{chosen.name}: has no workaround")
    wanted = _one_build(choice) if choice != selection.Choice() else selection.showing(chosen)
    if under == "gdb" and not (wanted.image or wanted.base_image or shutil.which("gdb")):
        raise Unavailable("gdb is not installed")
    with selection.resolved([wanted]) as (env,):
        _announce(chosen, env, under)
        return foreground.run(Script.of(producing.ready(chosen), workaround), env, under)


def exported(suite: Suite, repro: str) -> Repro:
    """With all the files that it needs to stand alone."""
    return producing.ready(suite.one(repro))


def _announce(repro: Repro, env: Env, under: foreground.Under) -> None:
    log.info("%s on %s%s", repro.name, env.name, f" ({env.paddle})" if env.paddle else "")
    if under == "shell":
        log.info("`python repro.py` runs it. This folder is a copy, and goes when you leave.")
    elif under == "pdb" and any(failure.signal for failure in repro.issue.failure):
        log.info("pdb stops at an exception or Ctrl-C; for a crash, use --gdb.")

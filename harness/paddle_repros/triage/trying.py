"""A script with no metadata: what it did on each build, with like failures grouped."""

import re
from collections.abc import Sequence

from msgspec.structs import replace

from paddle_repros.core.metadata import Issue, Repro
from paddle_repros.core.observation import Observation
from paddle_repros.core.outcomes import Outcome, Result
from paddle_repros.core.text import markdown, printable
from paddle_repros.core.timeline import span_text, stretches
from paddle_repros.terminal import columns

_MISSING_NAME = re.compile(
    r"module 'paddle[\w.]*' has no attribute|'module' object has no attribute"
    r"|'(\w+\.)*(Tensor|VarBase|Variable)' object has no attribute"
    r"|No module named '?paddle\.|cannot import name"
)
_MISSING_KEYWORD = re.compile(r"got an unexpected keyword argument '(\w+)'")
_MISSING_KERNEL = re.compile(
    r"kernel .{0,200} is not registered|does not have kernel|There are no kernels which are"
)


def untracked(name: str, script: str, timeout: float) -> Repro:
    """Expected to pass everywhere, so each failure is confirmed in a new process."""
    issue = Issue(title=name, upstream="none/none#0", affected=(), failure=(), timeout=timeout)
    return Repro(name, f"try/{name}", script, issue)


def is_absent_api(seen: Observation, script: str) -> bool:
    """A name that Paddle's own code cannot find is a bug, so only the script's misses count."""
    if seen.ending != "exception":
        return False
    if {"AttributeError", "ImportError"} & set(seen.classes):
        return seen.in_script and bool(_MISSING_NAME.search(seen.message))
    if keyword := _MISSING_KEYWORD.search(seen.message):  # a decorator may be where it is raised
        return bool(re.search(rf"\b{keyword[1]}\s*=", script))
    return bool(_MISSING_KERNEL.search(str(seen)))


def without_expectations(result: Result, script: str) -> Result:
    absent = result.outcome == Outcome.OTHER_FAILURE and result.observation
    if absent and is_absent_api(absent, script):
        result = replace(result, outcome=Outcome.NOT_APPLICABLE)
    return replace(result, expected=None, surprise="")


def _state(result: Result) -> str:
    return {
        Outcome.PASSED: "passes",
        Outcome.NOT_APPLICABLE: f"API absent ({result.seen})",
        Outcome.FLAKY: f"flaky, {result.failed_runs} of {result.runs} runs failed: {result.seen}",
        Outcome.UNAVAILABLE: f"unavailable: {result.seen}",
        Outcome.NOT_RUN: "not run",
    }.get(result.outcome, result.seen)


def timeline(results: Sequence[Result]) -> list[tuple[list[str], str]]:
    return stretches({result.env: _state(result) for result in results})


def account(results: Sequence[Result]) -> str:
    rows = [(span_text(names), state) for names, state in timeline(results)]
    paste = [f"| {markdown(span)} | {markdown(state)} |" for span, state in rows]
    ran = markdown(", ".join(result.env for result in results if result.runs)) or "nothing"
    lines = [columns(rows), "", "To paste:", "", "| Paddle | result |", "| --- | --- |", *paste]
    return printable("\n".join([*lines, "", f"Run on {ran}; a range covers only these."]))

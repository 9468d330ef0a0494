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
_MISSING_FORM = re.compile(
    r"got an unexpected keyword argument|kernel .{0,200} is not registered|does not have kernel"
    r"|There are no kernels which are registered"
)


def untracked(name: str, script: str, timeout: float) -> Repro:
    """Expected to pass everywhere, so each failure is confirmed in a new process."""
    issue = Issue(title=name, upstream="none/none#0", affected=(), failure=(), timeout=timeout)
    return Repro(name, f"try/{name}", script, issue)


def is_absent_api(seen: Observation) -> bool:
    """A name that Paddle's own code cannot find is a bug, so only the script's misses count."""
    if seen.ending != "exception":
        return False
    lookup = {"AttributeError", "ImportError"} & set(seen.classes) and seen.in_script
    return bool((lookup and _MISSING_NAME.search(seen.message)) or _MISSING_FORM.search(str(seen)))


def without_expectations(result: Result) -> Result:
    absent = result.outcome == Outcome.OTHER_FAILURE and result.observation
    if absent and is_absent_api(absent):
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

"""What a script with no metadata did, with like failures grouped."""

from collections.abc import Sequence

from paddle_repros.model.result import Outcome, Result
from paddle_repros.model.text import one_line, printable
from paddle_repros.render.columns import columns
from paddle_repros.render.documents import document
from paddle_repros.render.markdown import markdown
from paddle_repros.rules.timeline import span_text, stretches
from paddle_repros.workflows.trying import Tried


def _state(result: Result) -> str:
    return {
        Outcome.PASSED: "passes",
        Outcome.NOT_APPLICABLE: f"API absent ({result.seen})",
        Outcome.FLAKY: f"flaky, {result.failed_runs} of {result.runs} runs failed: {result.seen}",
        Outcome.UNAVAILABLE: f"unavailable: {result.seen}",
        Outcome.NOT_RUN: "not run",
    }.get(result.outcome, result.seen)


def _timeline(results: Sequence[Result]) -> list[tuple[list[str], str]]:
    return stretches({result.env: one_line(_state(result)) for result in results})


def account(results: Sequence[Result]) -> str:
    rows = [(span_text(names), state) for names, state in _timeline(results)]
    paste = [f"| {markdown(span)} | {markdown(state)} |" for span, state in rows]
    ran = markdown(", ".join(result.env for result in results if result.runs)) or "nothing"
    lines = [columns(rows), "", "To paste:", "", "| Paddle | result |", "| --- | --- |", *paste]
    return printable("\n".join([*lines, "", f"Run on {ran}; a range covers only these."]))


def json(results: Sequence[Result]) -> str:
    groups = [{"envs": names, "state": state} for names, state in _timeline(results)]
    return document({"results": results, "timeline": groups})


def saved(done: Tried) -> str:
    if not done.saved:
        return "\nNot saved, since a build was not run."
    return f"\nSaved {done.saved}. Check that each failure is this bug:\n\n{done.metadata}"

"""A repro as a bug report, ready to file."""

from paddle_repros.render.markdown import fenced, markdown
from paddle_repros.rules.grid import Mark, Row
from paddle_repros.rules.timeline import span_text, stretches

_WORDS = {Mark.BUG: "**fails**", Mark.PASS: "passes", Mark.OTHER: "stopped by another fault"}


def report(row: Row) -> str:
    issue, marks = row.repro.issue, {name: row.marks[name] for name in row.releases}
    newest = row.cells[[name for name, mark in marks.items() if mark == Mark.BUG][-1]]
    commit = f", commit {newest.build.commit[:12]}" if newest.build and newest.build.commit else ""
    parts = [
        f"# {markdown(issue.title)}",
        "This script checks the right behaviour, and should exit 0:",
        fenced(row.repro.script, "python"),
        f"On {markdown(f'{newest.build}{commit}')}, on Linux x86-64, it ends in:",
        fenced(newest.seen),
        "| releases | the script |\n| --- | --- |\n"
        + "\n".join(
            f"| {span_text(names)} | {_WORDS.get(mark, 'not run')} |"
            for names, mark in stretches(marks)
            if mark != Mark.NOT_APPLICABLE
        ),
    ]
    if issue.workaround and newest.workaround_passed:
        parts.append(f"Workaround: {markdown(issue.workaround.summary)} `--workaround` does that.")
    return "\n\n".join(parts) + "\n"

"""What each release fixed and broke, and the same as Markdown."""

from collections import Counter
from typing import NamedTuple

from paddle_repros.model.build import Env
from paddle_repros.render.markdown import markdown
from paddle_repros.rules.grid import Mark, Row
from paddle_repros.workflows.overview import Overview


class ReleaseNotes(NamedTuple):
    env: Env
    present: list[Row]
    fixed: list[Row]
    broken: list[Row]
    run: int


def release_notes(overview: Overview) -> list[ReleaseNotes]:
    rows = overview.rows
    return [
        ReleaseNotes(
            env,
            [row for row in rows if row.marks[env.name] == Mark.BUG],
            [row for row in rows if env.name in row.fixed_in],
            [row for row in rows if env.name in row.broken_in],
            sum(row.marks[env.name] in (Mark.BUG, Mark.PASS) for row in rows),
        )
        for env in overview.releases
    ]


def summary(overview: Overview) -> str:
    rows, newest = overview.rows, overview.releases[-1].name
    kinds = Counter(row.repro.issue.kind or "untagged" for row in rows)
    returned = [row.repro.name for row in rows if row.came_back]
    lines = [
        "# Recorded results",
        "",
        "Written by `paddle-repros report --summary` from the recorded results.",
        "",
        f"- Repros: {len(rows)} ({', '.join(f'{n} {kind}' for kind, n in kinds.most_common())}).",
        f"- Still in {newest}: {sum(row.is_open for row in rows)}.",
        f"- Passed on an earlier release, then broke: {sum(bool(r.broken_in) for r in rows)}.",
        f"- Fixed, then broken again: {markdown(', '.join(returned)) or 'none'}.",
        "",
        "| release | repros with a verdict | bugs present | fixed | broken |",
        "| --- | ---: | ---: | ---: | ---: |",
    ]
    lines += [
        f"| {n.env.name} | {n.run} | {len(n.present)} | {len(n.fixed)} | {len(n.broken)} |"
        for n in release_notes(overview)
    ]
    return "\n".join(lines) + "\n"

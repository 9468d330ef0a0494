"""What each release fixed and broke, and the same as Markdown."""

from collections import Counter
from typing import NamedTuple

from paddle_repros.model.build import Env
from paddle_repros.render.markdown import markdown
from paddle_repros.rules.grid import Mark, Move, Row, move
from paddle_repros.workflows.overview import Overview


class ReleaseNotes(NamedTuple):
    env: Env
    present: list[Row]
    moves: dict[Move, list[Row]]
    """From the release before, as `upgrade` gives them."""
    run: int

    @property
    def fixed(self) -> list[Row]:
        return self.moves.get(Move.GAIN, [])

    @property
    def broken(self) -> list[Row]:
        return self.moves.get(Move.RISK, [])

    @property
    def uncovered(self) -> list[Row]:
        return self.moves.get(Move.UNCOVERED, [])


def release_notes(overview: Overview) -> list[ReleaseNotes]:
    rows, names = overview.rows, [env.name for env in overview.releases]
    return [
        ReleaseNotes(
            env,
            [row for row in rows if row.marks[env.name] == Mark.BUG and row.is_a_bug],
            move(rows, before, env.name) if before else {},
            sum(row.marks[env.name] in (Mark.BUG, Mark.PASS) for row in rows),
        )
        for before, env in zip(["", *names], overview.releases, strict=False)
    ]


def summary(overview: Overview) -> str:
    rows, newest = overview.rows, overview.releases[-1].name
    kinds = Counter(row.repro.issue.kind or "with no kind" for row in rows)
    returned = [row.repro.name for row in rows if row.came_back]
    still = sum(row.is_open and row.is_a_bug for row in rows)
    lines = [
        "# Recorded results",
        "",
        "Written by `paddle-repros report --summary` from the recorded results.",
        "",
        f"- Repros: {len(rows)} ({', '.join(f'{n} {kind}' for kind, n in kinds.most_common())}).",
        f"- Still in {newest}: {still}, not counting `usage` and `disputed`.",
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

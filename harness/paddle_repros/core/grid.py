"""The bug-by-release grid, and what moving between two of its columns changes."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from paddle_repros.core.builds import Env
from paddle_repros.core.metadata import Repro
from paddle_repros.core.outcomes import Outcome, Result, expected_outcome
from paddle_repros.core.timeline import turns
from paddle_repros.core.versions import release


class Mark(StrEnum):
    """A cell. A pass is never assumed: where nothing was run, it is expected to fail or not run."""

    BUG = "b"
    PASS = "p"
    OTHER = "o"
    EXPECTED = "e"
    NOT_RUN = "u"
    NOT_APPLICABLE = "n"


GAINS = "Fixed by the move"
RISKS = "Broken by the move"
BOTH = "Present in both"
MOVES: dict[str, list[tuple[Mark, Mark]]] = {
    GAINS: [(Mark.BUG, Mark.PASS)],
    RISKS: [(Mark.PASS, Mark.BUG)],
    "Right before, but now stopped by another fault": [(Mark.PASS, Mark.OTHER)],
    "Present after; the script could not show it before": [
        (before, Mark.BUG) for before in Mark if before not in (Mark.BUG, Mark.PASS)
    ],
    "Present before; the script no longer applies": [(Mark.BUG, Mark.NOT_APPLICABLE)],
    "Not known, since one side was masked or not run": [
        (Mark.BUG, Mark.OTHER),
        (Mark.EXPECTED, Mark.PASS),
        *((before, Mark.EXPECTED) for before in Mark),
        (Mark.BUG, Mark.NOT_RUN),
        (Mark.EXPECTED, Mark.NOT_RUN),
    ],
    BOTH: [(Mark.BUG, Mark.BUG)],
}
"""Headings, each with its (before, after) pairs. The site's script reads this same table."""


def mark_of(repro: Repro, env: Env, result: Result | None) -> Mark:
    if result is not None:
        return {True: Mark.BUG, False: Mark.PASS, None: Mark.OTHER}[result.evidence]
    expected = expected_outcome(repro.issue, env.version or "0.0.0", env.device)
    if expected == Outcome.NOT_APPLICABLE:
        return Mark.NOT_APPLICABLE
    return Mark.EXPECTED if expected == Outcome.REPRODUCED else Mark.NOT_RUN


@dataclass(frozen=True)
class Row:
    repro: Repro
    results: Mapping[str, Result]
    marks: Mapping[str, Mark]
    releases: Sequence[str]

    @cached_property
    def _evidence(self) -> dict[str, bool]:
        seen = (name for name in self.releases if self.marks[name] in (Mark.BUG, Mark.PASS))
        return {name: self.marks[name] == Mark.BUG for name in seen}

    @cached_property
    def fixed_in(self) -> list[str]:
        return [after for _, after in turns(self._evidence) if not self._evidence[after]]

    @cached_property
    def broken_in(self) -> list[str]:
        return [after for _, after in turns(self._evidence) if self._evidence[after]]

    @property
    def came_back(self) -> bool:
        return any(release(a) < release(b) for a in self.fixed_in for b in self.broken_in)

    @property
    def is_open(self) -> bool:
        return self.marks[self.releases[-1]] == Mark.BUG


def move(rows: Sequence[Row], before: str, after: str) -> dict[str, list[Row]]:
    return {
        heading: [row for row in rows if (row.marks[before], row.marks[after]) in pairs]
        for heading, pairs in MOVES.items()
    }

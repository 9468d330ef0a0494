"""The bug-by-release grid, and what moving between two of its columns changes."""

import datetime
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property

from paddle_repros.model.build import Env
from paddle_repros.model.repro import Repro
from paddle_repros.model.result import Evidence, Outcome, Result
from paddle_repros.model.versions import release
from paddle_repros.rules.change import Change, change
from paddle_repros.rules.timeline import turns

NIGHTLY_DAYS = 7
"""How long a night stands for a build that moves, such as dev."""


class Mark(StrEnum):
    """A cell. A pass is never assumed: where nothing was run, it is expected to fail or not run."""

    BUG = "b"
    PASS = "p"
    OTHER = "o"
    EXPECTED = "e"
    NOT_RUN = "u"
    NOT_APPLICABLE = "n"


class Move(StrEnum):
    GAIN = "Fixed by the move"
    RISK = "Broken by the move"
    WORSE = "Present in both, but worse after"
    STOPPED = "Right before, but now stopped by another fault"
    UNCOVERED = "Present after; the script could not show it before"
    RETIRED = "Present before; the script no longer applies"
    DROPPED = "Not known: right before, and the script no longer applies"
    UNKNOWN = "Not known, since one side was masked or not run"
    BOTH = "Present in both"


_MOVES = {
    Change.FIXED: Move.GAIN,
    Change.DROPPED: Move.DROPPED,
    Change.UNCOVERED: Move.UNCOVERED,
    Change.PRESENT: Move.BOTH,
    Change.ALTERED: Move.BOTH,
}


def mark_of(result: Result) -> Mark:
    if result.outcome.ran:
        marks = {Evidence.PRESENT: Mark.BUG, Evidence.ABSENT: Mark.PASS}
        return marks.get(result.evidence, Mark.OTHER)
    if result.outcome == Outcome.NOT_APPLICABLE:
        return Mark.NOT_APPLICABLE
    return Mark.EXPECTED if result.expected == Outcome.REPRODUCED else Mark.NOT_RUN


def move_of(before: Result, after: Result) -> Move | None:
    """The heading under which an upgrade lists a change. None if there is nothing to tell."""
    changed = change(before, after)
    if changed in (Change.PASSES, Change.RECOVERED, Change.NOT_APPLICABLE):
        return None
    if changed == Change.REGRESSED:
        return Move.RISK if after.shows_bug or not after.mask else Move.STOPPED
    if changed in (Change.WORSE, Change.WORKAROUND_BROKE) and after.shows_bug:
        return Move.WORSE if before.shows_bug else Move.UNCOVERED
    if changed == Change.RETIRED and before.shows_bug:
        return Move.RETIRED
    return _MOVES.get(changed, Move.UNKNOWN)


def stands(date: datetime.date, env: Env, today: datetime.date) -> bool:
    """Whether a night's result still says what `env` does."""
    return env.is_fixed or (today - date).days <= NIGHTLY_DAYS


@dataclass(frozen=True)
class Row:
    repro: Repro
    cells: Mapping[str, Result]
    """One for every column, whether or not it was run."""
    releases: Sequence[str]
    nights: Mapping[str, tuple[datetime.date, Result]] = field(default_factory=dict)
    """A column's newest night, which may be too old to be its cell."""

    @cached_property
    def marks(self) -> dict[str, Mark]:
        return {name: mark_of(result) for name, result in self.cells.items()}

    @cached_property
    def _changes(self) -> dict[str, Change]:
        evidence = {name: self.cells[name].evidence for name in self.releases}
        return {b: change(self.cells[a], self.cells[b]) for a, b in turns(evidence)}

    @cached_property
    def fixed_in(self) -> list[str]:
        return [name for name, changed in self._changes.items() if changed == Change.FIXED]

    @cached_property
    def broken_in(self) -> list[str]:
        return [name for name, changed in self._changes.items() if changed == Change.REGRESSED]

    @property
    def came_back(self) -> bool:
        return any(release(a) < release(b) for a in self.fixed_in for b in self.broken_in)

    @property
    def is_a_bug(self) -> bool:
        """And not a mistake in using Paddle, a matter of dispute or a plain check."""
        return self.repro.issue.cause == "bug" and bool(self.repro.issue.failure)

    @property
    def is_open(self) -> bool:
        return self.marks[self.releases[-1]] == Mark.BUG


def move(rows: Sequence[Row], before: str, after: str) -> dict[Move, list[Row]]:
    found: dict[Move, list[Row]] = {heading: [] for heading in Move}
    for row in rows:
        if heading := move_of(row.cells[before], row.cells[after]):
            found[heading].append(row)
    return found

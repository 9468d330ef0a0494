"""Nights, each stored as what differs from the night before, so that years stay small."""

import datetime
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import msgspec

from paddle_repros.core.builds import Build
from paddle_repros.core.outcomes import Outcome, Result


class State(msgspec.Struct, frozen=True, array_like=True):
    outcome: Outcome
    script_digest: str


class Night(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    date: datetime.date
    builds: dict[str, Build] = msgspec.field(default_factory=dict)
    cells: dict[str, dict[str, State]] = msgspec.field(default_factory=dict)
    """Environment, then repro."""
    gaps: dict[str, int] = msgspec.field(default_factory=dict)
    """How many of an environment's cells have no result."""


class Turn(NamedTuple):
    env: str
    repro: str
    what: str


class Known:
    """The last that was seen of each build and cell. A gap leaves it as it was."""

    def __init__(self, nights: Iterable[Night] = ()) -> None:
        self.builds: dict[str, Build] = {}
        self.cells: dict[tuple[str, str], State] = {}
        for night in nights:
            self.add(night)

    def add(self, night: Night) -> list[Turn]:
        turns = []
        self.builds |= night.builds
        for env, states in night.cells.items():
            for repro, now in states.items():
                was = self.cells.get((env, repro))
                # After an edit to the script, a new outcome says nothing of Paddle.
                if was and was.script_digest == now.script_digest:
                    turns.append(Turn(env, repro, _describe(was.outcome, now.outcome)))
                self.cells[env, repro] = now
        return turns

    def night_of(self, date: datetime.date, results: Sequence[Result]) -> Night:
        night = Night(date)
        for result in results:
            if result.build and result.build != self.builds.get(result.env):
                night.builds[result.env] = result.build
            if result.outcome.missing:
                night.gaps[result.env] = night.gaps.get(result.env, 0) + 1
            elif result.outcome.ran:
                state = State(_steady(result), result.script_digest)
                if state != self.cells.get((result.env, result.repro)):
                    night.cells.setdefault(result.env, {})[result.repro] = state
        return night


def _steady(result: Result) -> Outcome:
    """A flaky bug is there on every night, however its repeats fell."""
    if result.evidence is None:
        return Outcome.OTHER_FAILURE
    return Outcome.REPRODUCED if result.evidence else Outcome.PASSED


def _describe(was: Outcome, now: Outcome) -> str:
    if now == Outcome.PASSED:
        return "fixed" if was == Outcome.REPRODUCED else "passes again"
    if was == Outcome.PASSED:
        return "regressed"
    return "fails in a new way" if now == Outcome.OTHER_FAILURE else "shows again"

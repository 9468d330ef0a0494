"""The regressions that stand after a night, and since when."""

import datetime
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from paddle_repros.model.build import Build
from paddle_repros.model.errors import Exit
from paddle_repros.model.record import Reading
from paddle_repros.model.result import Evidence, Outcome, Result, Surprise
from paddle_repros.rules.change import change, ended_alike
from paddle_repros.rules.history import Told
from paddle_repros.rules.records import from_reading

Key = tuple[str, str]
"""An environment and a repro."""
_FOR_THE_WORSE = (Surprise.REGRESSED, Surprise.FAILED_DIFFERENTLY, Surprise.WORKAROUND_FAILED)


class Onset(NamedTuple):
    date: datetime.date
    bad: Build | None
    good: Build | None = None
    was: Reading | None = None
    """None if no earlier night knew better."""


def _result(reading: Reading) -> Result:
    return from_reading(reading, "", "", None)


def is_there(was: Reading, now: Result) -> Evidence:
    """Whether `now` has got worse than `was`, as a bisection needs to know."""
    if not now.outcome.ran:
        return Evidence.UNKNOWN
    return (
        Evidence.PRESENT if change(_result(was), now).status == Exit.SURPRISE else Evidence.ABSENT
    )


def onsets(nights: Iterable[Told]) -> dict[Key, Onset]:
    """For each cell: when it got worse, if it still is so, or else when it last changed."""
    found: dict[Key, Onset] = {}
    last: dict[Key, tuple[Reading, Build | None]] = {}
    for told in nights:
        worse = {(t.env, t.repro) for t in told.turns if t.change.status == Exit.SURPRISE}
        for env, measured in told.night.envs.items():
            for repro, now in measured.cells.items():
                key, build = (env, repro), measured.build
                was, good = last.get(key, (None, None))
                last[key] = now, build
                if was == now or (key in found and _still(found[key], now)):
                    continue
                since = (good, was) if key in worse and now.outcome.ran else ()
                found[key] = Onset(told.night.date, build, *since)
    return found


def _still(onset: Onset, now: Reading) -> bool:
    return onset.was is not None and is_there(onset.was, _result(now)) == Evidence.PRESENT


def standing(results: Iterable[Result], known: Mapping[Key, Onset]) -> list[tuple[Result, Onset]]:
    """Tonight's cells that are worse than on an earlier night, or than issue.toml says."""
    dated = ((r, known[r.env, r.repro]) for r in results if r.outcome.ran)
    return [(r, onset) for r, onset in dated if onset.was or r.surprise in _FOR_THE_WORSE]


def locked_twin(result: Result, results: Sequence[Result]) -> Result | None:
    """The same release under its lock, if that ends otherwise: then a dependency is the cause."""
    if not (result.build and result.build.dependencies):
        return None
    for other in results:
        build = other.build
        if build and other.repro == result.repro and other.env == result.build.version:
            same = ended_alike(other, result) and other.workaround == result.workaround
            return None if same or other.outcome == Outcome.NOT_APPLICABLE else other
    return None


def moved(before: Iterable[str], after: Iterable[str]) -> list[str]:
    """From two lists of `name==version`, each that is in both at another version."""
    old, new = (dict(pin.split("==") for pin in pins) for pins in (before, after))
    return [
        f"{name} {old[name]} to {new[name]}"
        for name in new
        if old.get(name, new[name]) != new[name]
    ]

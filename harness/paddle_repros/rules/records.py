"""Between results and what is stored of them, and what two results of one build add up to."""

from typing import TypeVar

from msgspec.structs import replace

from paddle_repros.model.build import Build
from paddle_repros.model.observation import Ending
from paddle_repros.model.record import Reading, Record
from paddle_repros.model.result import Outcome, Result

_SHARED = Reading.__struct_fields__
_COUNTED = ("env", "env_digest", "forked", "runs", "failed_runs")
R = TypeVar("R", Record, Result)


def to_reading(result: Result) -> Reading:
    return Reading(**{name: getattr(result, name) for name in _SHARED})


def to_record(result: Result) -> Record:
    assert result.build is not None, "only a cell that ran is recorded"
    build = result.build.as_recorded
    return Record(build=build, **{n: getattr(result, n) for n in (*_SHARED, *_COUNTED)})


def from_reading(reading: Reading, repro: str, env: str, build: Build | None) -> Result:
    """Not yet held against issue.toml."""
    workaround = reading.workaround_symptom
    return Result(
        repro,
        env,
        expected=None,
        seen=str(reading.symptom or ""),
        workaround="passed" if workaround and workaround.finished else str(workaround or ""),
        recorded=True,
        build=build,
        **{name: getattr(reading, name) for name in _SHARED},
    )


def from_record(record: Record, repro: str) -> Result:
    result = from_reading(record, repro, record.env, record.build)
    return replace(result, **{name: getattr(record, name) for name in _COUNTED})


def together(old: R, new: R) -> R:
    """What is known of one script on one build after both. A later pass hides no sighting.

    Adding the same result again changes nothing, so a recording can be resumed at any point.
    """
    # A run that was only stopped may have met a full machine, and not a fault of Paddle's.
    stopped = old.symptom is not None and old.symptom.ending == Ending.STOPPED
    if new.outcome == Outcome.PASSED and old.outcome != Outcome.PASSED and not stopped:
        runs = max(old.runs, old.failed_runs + new.runs)
        return replace(old, outcome=Outcome.FLAKY, runs=runs, forked=old.forked and new.forked)
    if old.outcome == Outcome.FLAKY and new.outcome == Outcome.REPRODUCED and old.failure:
        return replace(new, outcome=Outcome.FLAKY, runs=old.runs, failed_runs=old.failed_runs)
    return new

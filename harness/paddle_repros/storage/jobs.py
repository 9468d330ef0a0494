"""The `run --json` files that a night's separate jobs hand in."""

import datetime
from pathlib import Path

import msgspec

from paddle_repros.model.build import Build
from paddle_repros.model.errors import InputError
from paddle_repros.model.result import Result
from paddle_repros.rules.change import ended_alike
from paddle_repros.rules.merging import is_tonights
from paddle_repros.storage import formats, migrations


class _File(msgspec.Struct):
    results: list[migrations.Result1]
    written: datetime.datetime | None = None
    changes: list[object] | None = None
    """Only a night's own file has these, and its results are as old as that night's jobs."""


def read(folder: Path, now: datetime.datetime) -> dict[tuple[str, str], Result]:
    """Tonight's results, by repro and environment."""
    if folder.is_file():
        raise InputError(f"{folder}: --merge takes the folder that holds the results")
    cells: dict[tuple[str, str], tuple[Result, Path]] = {}
    builds: dict[str, tuple[Build, Path]] = {}
    for path in sorted(folder.rglob("*.json")):
        file = formats.read_json(path, _File)
        usable = file.changes is None and is_tonights(file.written, now)
        results = map(migrations.result, file.results if usable else ())
        for result in (result for result in results if not result.recorded):
            if result.build:
                build, other = builds.setdefault(result.env, (result.build, path))
                if build != result.build:
                    raise InputError(f"{path}: its {result.env} is another build than in {other}")
            first, other = cells.setdefault((result.repro, result.env), (result, path))
            if not first.outcome.ran and (result.outcome.ran or first.outcome.missing):
                cells[result.repro, result.env] = result, path
            elif result.outcome.ran and not _agree(first, result):
                raise InputError(f"{path}: conflicts with {other} on {result.repro}, {result.env}")
    return {cell: result for cell, (result, _) in cells.items()}


def _agree(one: Result, other: Result) -> bool:
    same = (one.outcome, one.workaround_passed) == (other.outcome, other.workaround_passed)
    return same and ended_alike(one, other)

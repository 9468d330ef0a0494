"""One night: merging its jobs' results, and saying what changed."""

import datetime
from collections.abc import Sequence
from pathlib import Path

import msgspec

from paddle_repros.core.builds import Build
from paddle_repros.core.history import Known, Night, Turn
from paddle_repros.core.metadata import Repro
from paddle_repros.core.outcomes import Outcome, Result
from paddle_repros.core.text import markdown
from paddle_repros.core.versions import is_final, release
from paddle_repros.envs import matrix
from paddle_repros.errors import InputError
from paddle_repros.files import read_json
from paddle_repros.running.cells import Plan, unrun

_OLDEST = datetime.timedelta(hours=20)
"""An older file is left from another night, and must not fill the gap of a missing job."""


class _ResultsFile(msgspec.Struct):
    results: list[Result]
    written: datetime.datetime | None = None


def merge(files: Sequence[Path], plan: Plan) -> list[Result]:
    """A result for each cell of `plan`. One that no job reported for this script is `not-run`."""
    cells: dict[tuple[str, str], tuple[Result, Path]] = {}
    builds: dict[str, tuple[Build, Path]] = {}
    for path in files:
        file = read_json(path, _ResultsFile)
        if (
            file.written
            and datetime.datetime.now(datetime.UTC) - file.written.astimezone() > _OLDEST
        ):
            continue
        for result in file.results:
            if result.build:
                build, other = builds.setdefault(result.env, (result.build, path))
                if build != result.build:
                    raise InputError(f"{path}: its {result.env} is another build than in {other}")
            first, other = cells.setdefault((result.repro, result.env), (result, path))
            if first.outcome.missing:
                cells[result.repro, result.env] = result, path
            elif not result.outcome.missing and first.outcome != result.outcome:
                raise InputError(f"{path}: conflicts with {other} on {result.repro}, {result.env}")
    scripts = {repro.name: repro.digest for repro in plan.repros}
    locks = {env.name: env.digest for env in plan.envs if env.lock}

    def is_current(result: Result) -> bool:
        same_env = locks.get(result.env, result.env_digest) == result.env_digest
        return not result.outcome.ran or (
            same_env and result.script_digest == scripts[result.repro]
        )

    found = ((cells.get((repro.name, env.name)), unrun(repro, env)) for repro, env in plan.cells())
    return [cell[0] if cell and is_current(cell[0]) else blank for cell, blank in found]


def unlisted_releases(index_url: str | None) -> list[str]:
    from paddle_repros.envs import index

    known = [release(env.name) for env in matrix.releases()]
    offered = sorted(index.linux_wheels(index_url or index.PYPI, "paddlepaddle"))
    finals = (str(version) for version in offered if is_final(str(version)))
    return [v for v in finals if release(v) > known[0] and release(v) not in known]


def account(
    night: Night,
    turns: Sequence[Turn],
    known: Known,
    results: Sequence[Result],
    repros: Sequence[Repro],
    notes: Sequence[str],
) -> str:
    """Markdown, which also reads well in a terminal."""
    issues = {repro.name: repro.issue for repro in repros}
    turned = {(turn.env, turn.repro) for turn in turns}
    surprises = [result for result in results if result.surprise]
    # With no earlier night to compare with, the metadata is all that a cell can differ from.
    first_seen = [
        Turn(r.env, r.repro, f"{r.surprise}, against issue.toml")
        for r in surprises
        if r.repro in night.cells.get(r.env, {}) and (r.env, r.repro) not in turned
    ]
    reasons = {r.env: r.seen for r in results if r.outcome == Outcome.UNAVAILABLE}
    lines = [f"New build of {env}: {known.builds[env]}" for env in night.builds]
    lines += [
        f"{t.repro} on {t.env}: {t.what}. {issues[t.repro].title}" for t in (*turns, *first_seen)
    ]
    lines += [
        f"Not run on {env}: {count} cells. {reasons.get(env, 'No job reported them.')}"
        for env, count in night.gaps.items()
    ]
    bullets = [f"- {markdown(line)}" for line in (*lines, *notes)] or ["Nothing changed."]
    standing = [f"\nCells that differ from issue.toml: {len(surprises)}."] if surprises else []
    return "\n".join([f"# Night of {night.date}", "", *bullets, *standing]) + "\n"

"""`paddle-repros nightly`."""

import datetime
from pathlib import Path
from typing import Annotated

from typer import Option

from paddle_repros import paths
from paddle_repros.commands import options
from paddle_repros.errors import Exit, InputError, Unavailable


def nightly(
    issues: options.Issues = None,
    repros: options.Repros = paths.REPROS,
    matrix: Annotated[
        str | None, Option(metavar="NAME|FILE", help="Add a matrix to the night.")
    ] = None,
    env: Annotated[
        list[str] | None, Option(metavar="NAME", help="Default: dev and the newest release.")
    ] = None,
    optional: Annotated[
        list[str] | None,
        Option(metavar="NAME", help="Add an environment whose absence is shown but is no error."),
    ] = None,
    source: options.Sources = None,
    merge: Annotated[
        Path | None, Option(metavar="DIR", help="Run nothing; merge the `run --json` files here.")
    ] = None,
    history: options.History = None,
    date: Annotated[
        datetime.datetime | None, Option(formats=["%Y-%m-%d"], help="Default: today, in UTC.")
    ] = None,
    releases_index: Annotated[
        str | None, Option(metavar="URL", help="Where to look for new releases. Default: PyPI.")
    ] = None,
    jobs: options.Jobs = None,
    json: options.Json = None,
    markdown: options.Markdown = None,
) -> int:
    """Run dev and the newest release, add the night to the history, and say what changed."""
    from paddle_repros import corpus, files
    from paddle_repros.core.history import Known, Night
    from paddle_repros.core.outcomes import exit_status
    from paddle_repros.envs import matrix as matrices
    from paddle_repros.envs import selection, supplied
    from paddle_repros.locking import locked
    from paddle_repros.running.cells import Plan
    from paddle_repros.running.session import Workers, run_plan
    from paddle_repros.tracking import nights

    history = history or paths.history_for(repros)
    files.check_writable(history, json, markdown)
    past = files.read_lines(history, Night)
    day = (date or datetime.datetime.now(datetime.UTC)).date()
    if past and day < past[-1].date:
        raise InputError(f"{history}: already reaches {past[-1].date}, so it cannot take {day}")
    chosen = corpus.select(repros, issues or ())
    required = [*(env or ("dev", matrices.releases()[-1].name))]
    required += matrices.read(matrix) if matrix else ()
    envs = selection.unresolved(matrix, [*required, *(optional or ())], sources=source or ())

    if merge and merge.is_file():
        raise InputError(f"{merge}: --merge takes the folder that holds the results")
    if merge:
        results = nights.merge(sorted(merge.rglob("*.json")), Plan(chosen, envs))
    else:
        results = run_plan(Plan(chosen, list(map(supplied.resolve, envs))), Workers(jobs))
    try:
        lacking = nights.unlisted_releases(releases_index)
        notes = [f"Release {version} is not in matrices/releases.toml." for version in lacking]
    except Unavailable as error:
        notes = [f"Could not look for new releases: {error}"]

    with locked("history"):  # another night may have ended while this one ran
        past = files.read_lines(history, Night)
        known = Known(past)
        night = known.night_of(day, results)
        turns = known.add(night)
        files.write_lines(history, [*past, night])
    text = nights.account(night, turns, known, results, chosen, notes)
    if json:
        files.write_json(json, {"changes": [turn._asdict() for turn in turns], "results": results})
    if markdown:
        files.write_text(markdown, text)
    print(text, end="")

    excused = set(optional or ()) - set(required)
    status = exit_status(r for r in results if not (r.env in excused and r.outcome.missing))
    if any(turn.what in ("regressed", "fails in a new way") for turn in turns):
        return Exit.SURPRISE
    return status or (Exit.NO_EVIDENCE if notes else Exit.OK)

"""`paddle-repros nightly`."""

import datetime
from pathlib import Path
from typing import Annotated

from typer import Option

from paddle_repros.cli import options, terminal
from paddle_repros.model.errors import Exit
from paddle_repros.render import night
from paddle_repros.workflows import nights

app = options.command()


@app.command("nightly")
def nightly(
    issues: options.Issues = None,
    repros: options.Repros = None,
    text: options.Text = None,
    api: options.UsedApis = None,
    area: options.Areas = None,
    present_on: options.PresentOn = None,
    changed: options.Changed = None,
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
        Path | None,
        Option(metavar="DIR", help="Run nothing; merge the `run` and `compare` JSON here."),
    ] = None,
    history: options.History = None,
    date: Annotated[
        datetime.datetime | None, Option(formats=["%Y-%m-%d"], help="Default: today, in UTC.")
    ] = None,
    releases_index: Annotated[
        str | None, Option(metavar="URL", help="Where to look for new releases. Default: PyPI.")
    ] = None,
    waivers: options.Waivers = None,
    probes: options.Probes = None,
    jobs: options.Jobs = None,
    json: options.Json = None,
    markdown: options.Markdown = None,
) -> Exit:
    """Run dev and the newest release, add the night to the history, and say what changed."""
    done = nights.nightly(
        options.narrowed(repros, text, api, area, present_on, changed),
        issues or (),
        matrix=matrix,
        envs=env or (),
        optional=optional or (),
        sources=source or (),
        merge=merge,
        history=history,
        date=date.date() if date else None,
        releases_index=releases_index,
        waivers=waivers,
        probes=probes,
        jobs=jobs,
        partial=True,
    )
    terminal.write_each(done, (json, night.json), (markdown, night.markdown_account))
    terminal.show(night.text(done))
    return done.status

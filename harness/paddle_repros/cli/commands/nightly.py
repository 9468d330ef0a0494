"""`paddle-repros nightly`."""

import datetime
from pathlib import Path
from typing import Annotated

from typer import Option

from paddle_repros.cli import options, terminal
from paddle_repros.model.errors import Exit, worst
from paddle_repros.render import night, regressions
from paddle_repros.workflows import nights
from paddle_repros.workflows.notifying import WEBHOOK, Audience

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
    bisect: Annotated[bool, Option(help="Look for each regression's first bad nightly.")] = True,
    github: Annotated[
        str | None, Option(metavar="OWNER/REPO", help="Keep an issue for each regression there.")
    ] = None,
    webhook: Annotated[
        str | None, Option(metavar="URL", help=f"POST the news here. Default: ${WEBHOOK}.")
    ] = None,
    jobs: options.Jobs = None,
    json: options.Json = None,
    markdown: options.Markdown = None,
) -> Exit:
    """Run dev and the newest release, add the night to the history, and say what changed."""
    audience = Audience(github, webhook)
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
        bisect=bisect,
        partial=True,
    )
    terminal.write_each(done, (json, night.json), (markdown, night.markdown_account))
    terminal.show(night.text(done))
    notices, endings = list(regressions.notices(done)), regressions.endings(done)
    told = audience.tell(notices, endings.get, night.for_a_webhook(done))
    if told.done or told.failed:
        terminal.show(night.notified(told))
    return worst([done.status, told.status])

"""Options that several subcommands share."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option, Typer

from paddle_repros.storage.suite import Suite

Issues = Annotated[
    list[str] | None, Argument(metavar="[REPRO]...", help="A name, number or URL. Default: all.")
]
Repros = Annotated[
    list[str] | None,
    Option("--repros", metavar="DIR", help="A folder of repros, or @shipped for ours; repeatable."),
]
Timeout = Annotated[float, Option(min=0.1, max=3600, help="Seconds until it is a hang.")]
Name = Annotated[str | None, Option("--name", help="The new repro's name, if not its issue's.")]
Matrix = Annotated[
    str | None,
    Option("--matrix", metavar="NAME|FILE", help="default, releases, reported, cuda9 or py27."),
]
Envs = Annotated[
    list[str] | None, Option("--env", metavar="NAME", help="An environment, such as 2.6.2.")
]
Wheels = Annotated[
    list[str] | None, Option("--wheel", metavar="PATH|URL", help="A Paddle wheel of your own.")
]
Images = Annotated[
    list[str] | None, Option("--image", metavar="IMAGE", help="An image that holds Paddle.")
]
Sources = Annotated[
    list[str] | None,
    Option(
        "--source",
        metavar="NAME=SOURCE",
        help="Take an environment's Paddle from your wheel, index URL or image.",
    ),
]
Jobs = Annotated[
    int | None, Option("-j", "--jobs", min=1, metavar="N", help="Workers. Default: one per core.")
]
Json = Annotated[Path | None, Option("--json", metavar="FILE", help="Write the results here.")]
Junit = Annotated[Path | None, Option("--junitxml", metavar="FILE", help="Write JUnit XML here.")]
Markdown = Annotated[
    Path | None, Option("--markdown", metavar="FILE", help="Write a Markdown summary here.")
]
History = Annotated[
    Path | None, Option("--history", metavar="FILE", help="Default: reports/history.jsonl.")
]
Waivers = Annotated[Path | None, Option("--waivers", metavar="FILE", help="Accepted blockers.")]
Probes = Annotated[
    bool | None,
    Option("--probes/--no-probes", help="Default: only beside the whole shipped corpus."),
]
Apis = Annotated[
    list[str] | None,
    Option("--api", metavar="NAME", help="Only the probes of this API; * is a wildcard."),
]
Scripts = Annotated[
    list[Path] | None,
    Option("--script", metavar="FILE", help="Probe the calls that your script makes instead."),
]
Models = Annotated[
    list[Path] | None, Option("--model", metavar="PATH", help="Probe your saved model instead.")
]
Upstream = Annotated[
    str | None, Option("--upstream", metavar="ISSUE", help="N, owner/repo#N or the issue's URL.")
]


def command() -> Typer:
    return Typer(add_completion=False, rich_markup_mode=None)


def suite(folders: list[str] | None) -> Suite:
    return Suite(*folders or ())

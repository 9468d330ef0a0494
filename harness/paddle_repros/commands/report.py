"""`paddle-repros report` and `paddle-repros upgrade`: recorded results, shown."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from paddle_repros import paths
from paddle_repros.commands import options
from paddle_repros.errors import Exit, InputError


def report(
    out: Annotated[Path, Option(metavar="DIR", help="Where to write the site.")],
    repros: options.Repros = paths.REPROS,
    history: options.History = None,
    summary: Annotated[
        Path | None, Option(metavar="FILE", help="Write the Markdown summary here too.")
    ] = None,
) -> None:
    """Build the static site from recorded results. Runs nothing."""
    from paddle_repros import files
    from paddle_repros.site import render
    from paddle_repros.site.summary import summary as summary_of
    from paddle_repros.tracking.overview import gather

    files.check_writable(out / "index.html", summary)
    overview = gather(repros, history or paths.history_for(repros))
    render.write_site(overview, out)
    if summary:
        files.write_text(summary, summary_of(overview))
    print(f"{len(overview.rows)} bugs: open {(out / 'index.html').absolute()}")


def upgrade(
    before: Annotated[str, Argument(metavar="FROM", help="The release that you use.")],
    after: Annotated[str, Argument(metavar="TO", help="The release that you would move to.")],
    repros: options.Repros = paths.REPROS,
    history: options.History = None,
) -> int:
    """Show what moving between two releases gains and risks. Runs nothing."""
    from paddle_repros.core.grid import BOTH, GAINS, RISKS, move
    from paddle_repros.core.text import printable
    from paddle_repros.envs import matrix
    from paddle_repros.tracking.overview import gather

    old, new = (matrix.choose(None, [name])[0].env.name for name in (before, after))
    overview = gather(repros, history or paths.history_for(repros))
    if unknown := {old, new} - {env.name for env in (*overview.releases, *overview.others)}:
        raise InputError(f"{unknown.pop()}: not in the `releases` or `reported` matrix")
    print(f"Upgrading from {old} to {new}")
    for heading, rows in move(overview.rows, old, new).items():
        if rows or heading in (GAINS, RISKS):
            print(f"\n{heading}: {len(rows)}")
        for row in rows if heading != BOTH else ():
            print(printable(f"  {row.repro.name}  {row.repro.issue.title}"))
    if not any(old in row.results and new in row.results for row in overview.rows):
        print("\nNo repro has a result on both, so this says nothing of the move.")
        return Exit.NO_EVIDENCE
    return Exit.OK

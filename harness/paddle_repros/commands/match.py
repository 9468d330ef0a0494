"""`paddle-repros match`."""

from pathlib import Path
from typing import Annotated

from typer import Argument

from paddle_repros import paths
from paddle_repros.commands import options


def match(
    file: Annotated[
        Path, Argument(metavar="[FILE]", help="A traceback, log or issue; - is standard input.")
    ] = Path("-"),
    repros: options.Repros = paths.REPROS,
    json: options.Json = None,
) -> None:
    """Name the known bugs that fit an error. Needs no Paddle and no network."""
    from paddle_repros import corpus, files
    from paddle_repros.core.text import printable
    from paddle_repros.triage import matching
    from paddle_repros.triage.inputs import read_input

    text = read_input(file)
    known = {repro.name: repro for repro in corpus.select(repros)}
    found = matching.match(text, list(known.values()))
    if json:
        files.write_json(json, {"matches": found})
    for one in found:
        issue = known[one.repro].issue
        fixed = one.first_fixed or "no release"
        if one.first_fixed and len(issue.affected) > 1:
            fixed += ", but it came back"
        lines = [
            f"{one.repro} ({'likely' if one.confident else 'uncertain'}): {one.title}",
            f"  fits:       {one.why}",
            f"  affected:   {one.affected}" + ("" if issue.cause == "bug" else f" ({issue.cause})"),
            f"  fixed in:   {fixed}",
            f"  workaround: {one.workaround or 'none known'}",
            f"  upstream:   {one.upstream}",
        ]
        print(printable("\n".join(lines)), end="\n\n")
    if not found:
        print("No known bug fits.")
    elif not found[0].confident:
        print("Other faults can give the same error; compare your code with the repro.")

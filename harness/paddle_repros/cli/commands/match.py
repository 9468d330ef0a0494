"""`paddle-repros match`."""

from pathlib import Path
from typing import Annotated

from typer import Argument

from paddle_repros.cli import options, terminal
from paddle_repros.render import matches
from paddle_repros.render.documents import document
from paddle_repros.storage.files import read_input
from paddle_repros.workflows import matching

app = options.command()


@app.command("match")
def match(
    file: Annotated[
        Path, Argument(metavar="[FILE]", help="A traceback, log or issue; - is standard input.")
    ] = Path("-"),
    repros: options.Repros = None,
    json: options.Json = None,
) -> None:
    """Name the known bugs that fit an error. Needs no Paddle and no network."""
    # Logs mix encodings, and what is matched is ASCII.
    found = matching.match(read_input(file, errors="replace"), options.suite(repros))
    if json:
        terminal.write(json, document({"matches": found}))
    terminal.show(matches.text(found))

"""Rows of plain text, lined up."""

import io
from collections.abc import Sequence

from rich.console import Console
from rich.table import Table
from rich.text import Text


def columns(rows: Sequence[Sequence[str]]) -> str:
    """A column is one cell of the table, which is many times quicker than a cell for each word."""
    table = Table.grid(padding=(0, 2))
    table.add_row(*(Text("\n".join(column), no_wrap=True) for column in zip(*rows, strict=True)))
    text = io.StringIO()
    Console(file=text, width=100_000, color_system=None, force_jupyter=False).print(table)
    return "\n".join(line.rstrip() for line in text.getvalue().split("\n")).strip("\n")

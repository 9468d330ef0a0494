"""Rows of plain text, lined up."""

from collections.abc import Sequence

from rich.cells import cell_len


def columns(rows: Sequence[Sequence[str]]) -> str:
    """Not a rich table, whose import would add 30 ms to every run."""
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    padded = (
        (text + " " * (width - cell_len(text)) for text, width in zip(row, widths, strict=True))
        for row in rows
    )
    return "\n".join("  ".join(row).rstrip() for row in padded).strip("\n")

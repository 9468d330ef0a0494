"""The known bugs that fit an error."""

from collections.abc import Sequence

from paddle_repros.model.text import one_line, printable
from paddle_repros.triage.matching import Match


def _fixed(found: Match) -> str:
    if found.first_fixed:
        back = f", but it came back in {found.came_back}" if found.came_back else ""
        return found.first_fixed + back
    if found.seen_on:
        return f"no release that was run; last seen on {found.seen_on[-1]}"
    return "not known; its failure has not been observed on any recorded release"


def _account(found: Match) -> str:
    doubt = [found.cause] * (found.cause != "bug") + ["expected, not measured"] * (
        not found.seen_on
    )
    lines = [
        f"{found.repro} ({'likely' if found.confident else 'uncertain'}): {found.title}",
        f"  fits:       {one_line(found.why)}",
        f"  affected:   {found.affected}" + (f" ({'; '.join(doubt)})" if doubt else ""),
        f"  fixed in:   {_fixed(found)}",
        f"  workaround: {found.workaround or 'none known'}",
        f"  upstream:   {found.upstream or 'none'}",
    ]
    return printable("\n".join(lines))


def text(found: Sequence[Match]) -> str:
    if not found:
        return "No known bug fits."
    caution = "Other faults can give the same error; compare your code with the repro."
    return "\n\n".join([*map(_account, found), *[caution] * (not found[0].confident)])

"""The site, as files by name. Its pages load only each other, so it works from disk."""

import shlex
from pathlib import Path
from typing import Any
from urllib.parse import quote

import jinja2
import msgspec

from paddle_repros.model.result import Result
from paddle_repros.model.text import printable
from paddle_repros.render.site.summary import release_notes, summary
from paddle_repros.render.words import overnight
from paddle_repros.rules.grid import Mark, Move, Row, mark_of, move_of
from paddle_repros.rules.timeline import affected_text, span_text, stretches
from paddle_repros.storage import paths
from paddle_repros.workflows.overview import Overview

_HERE = Path(__file__).parent
_RECENT_NIGHTS = 60
MARKS = {
    Mark.BUG: ("✕", "bug seen"),
    Mark.PASS: ("✓", "seen to pass"),
    Mark.OTHER: ("◐", "stopped by another failure"),
    Mark.EXPECTED: ("○", "bug expected, not run"),
    Mark.NOT_RUN: ("?", "not run"),
    Mark.NOT_APPLICABLE: ("·", "does not apply"),
}


def _timeline(row: Row) -> list[tuple[str, Mark, str, str]]:
    """Stretches of releases in one state, then the other builds, each with the error seen last."""

    def state(name: str) -> tuple[Mark, str, str]:
        result = row.cells[name]
        return row.marks[name], result.failure or result.mask, _night(row, name)

    def error(result: Result) -> str:
        version = result.build.version if result.build and result.mask else None
        mask = row.repro.issue.mask_on(version) if version else None
        seen = result.seen if ":" in result.seen else result.failure or result.mask or result.seen
        return f"{mask.by}. {seen}" if mask else seen

    runs = [names for names, _ in stretches({name: state(name) for name in row.releases})]
    others = (name for name in row.marks if name not in row.releases)
    runs += [[name] for name in others if row.marks[name] != Mark.NOT_APPLICABLE]
    return [
        (span_text(names), row.marks[last], error(row.cells[last]), _night(row, last))
        for names, last in ((names, names[-1]) for names in runs)
    ]


def _night(row: Row, name: str) -> str:
    """The newest night's word on a cell, with its date."""
    if name not in row.nights:
        return ""
    date, result = row.nights[name]
    return f"{MARKS[mark_of(result)][1]} on the night of {date}"


def _moves(row: Row) -> tuple[list[int], list[list[int]]]:
    """Each release's state, and the heading for a move between any two, as the rule gives it.

    So the page's script needs no rule of its own. -1 is for nothing to tell.
    """
    states: dict[object, tuple[int, Result]] = {}
    numbers = []
    for cell in (row.cells[name] for name in row.releases):
        shape = cell.symptom and (cell.symptom.ending if cell.failure else cell.symptom.shape)
        key = (cell.outcome, cell.failure, cell.mask, shape, cell.workaround)
        numbers.append(states.setdefault(key, (len(states), cell))[0])
    headings: list[Move | None] = [None, *Move]
    cells = [cell for _, cell in states.values()]
    return numbers, [[headings.index(move_of(a, b)) - 1 for b in cells] for a in cells]


def _data(overview: Overview) -> str:
    bugs = [
        {
            "name": row.repro.name,
            "title": printable(row.repro.issue.title),
            "kind": row.repro.issue.kind,
            "areas": row.repro.issue.areas,
            "errors": " ".join(map(str, row.repro.issue.failure)),
            "open": row.is_open,
            "regression": bool(row.broken_in),
            "marks": "".join(row.marks.values()),
            "nights": {name: _night(row, name) for name in row.nights},
            **dict(zip(("states", "moves"), _moves(row), strict=True)),
        }
        for row in overview.rows
    ]
    columns = [env.name for env in (*overview.releases, *overview.others)]
    document = {"bugs": bugs, "columns": columns, "marks": MARKS, "moves": list(Move)}
    return f"const DATA = {msgspec.json.encode(document).decode()};\n"


def _command(row: Row) -> str:
    """On the newest release that shows the bug, or else a build that should."""
    showing = [name for name in row.releases if row.marks[name] == Mark.BUG][-1:]
    where = showing or [name for name, mark in row.marks.items() if mark == Mark.EXPECTED][:1]
    root = Path(row.repro.root).resolve()
    elsewhere = [] if root == paths.REPROS else ["--repros", root.name]
    words = [row.repro.name, *elsewhere, *(word for name in where for word in ("--env", name))]
    return shlex.join(["paddle-repros", "run", *words])


def pages(overview: Overview) -> dict[str, str]:
    templates = jinja2.Environment(
        loader=jinja2.FileSystemLoader(_HERE / "templates"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    templates.globals |= {
        "MARKS": MARKS,
        "affected_text": affected_text,
        "quote": quote,
        "overnight": overnight,
    }

    def page(path: str, template: str, **context: Any) -> None:
        html = templates.get_template(template).render(root="../" * path.count("/"), **context)
        files[path] = printable(html)

    files = {f"static/{a.name}": a.read_text("utf-8") for a in (_HERE / "static").iterdir()}
    files |= {"static/data.js": _data(overview), "summary.md": summary(overview)}
    rows, notes = overview.rows, release_notes(overview)
    page(
        "index.html",
        "index.html",
        overview=overview,
        areas=sorted({area for row in rows for area in row.repro.issue.areas}),
        kinds=sorted({row.repro.issue.kind for row in rows if row.repro.issue.kind}),
    )
    page(
        "releases.html", "releases.html", notes=notes, nights=overview.nights[::-1][:_RECENT_NIGHTS]
    )
    page("upgrade.html", "upgrade.html", releases=overview.releases)
    for index, note in enumerate(notes):
        previous = notes[index - 1].env.name if index else None
        page(f"releases/{note.env.name}.html", "release.html", note=note, previous=previous)
    for row in rows:
        context = {"row": row, "timeline": _timeline(row), "command": _command(row)}
        page(f"bugs/{row.repro.name}.html", "bug.html", **context)
    return files

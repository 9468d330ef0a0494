"""The site, as files by name. Its pages load only each other, so it works from disk."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any
from urllib.parse import quote

import jinja2
import msgspec

from paddle_repros.model import references
from paddle_repros.model.build import Env
from paddle_repros.model.repro import Device
from paddle_repros.model.result import Result
from paddle_repros.model.text import printable
from paddle_repros.render.failure import workaround_text
from paddle_repros.render.site import bug, search
from paddle_repros.render.site.summary import release_notes, summary
from paddle_repros.render.words import overnight
from paddle_repros.rules.grid import Move, Row, move_of
from paddle_repros.rules.timeline import affected_text
from paddle_repros.workflows.publishing import Publication

_HERE = Path(__file__).parent
_RECENT_NIGHTS = 60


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


def _data(known: Publication) -> str:
    overview = known.overview
    bugs = [
        {
            "name": row.repro.name,
            "title": printable(row.repro.issue.title),
            "kind": row.repro.issue.kind,
            "areas": row.repro.issue.areas,
            "open": row.is_open and row.is_a_bug,
            "regression": bool(row.broken_in),
            "marks": "".join(row.marks.values()),
            "nights": {name: bug.night(row, name) for name in row.nights},
            **dict(zip(("states", "moves"), _moves(row), strict=True)),
            **search.entry(row, known),
        }
        for row in overview.rows
    ]
    columns = [env.name for env in (*overview.releases, *overview.others)]
    document = {"bugs": bugs, "columns": columns, "marks": bug.MARKS, "moves": list(Move)}
    return f"const DATA = {msgspec.json.encode(document | search.settings(known)).decode()};\n"


def _about(env: Env) -> str:
    """A column that is no release on PyPI."""
    if env.origin:
        return env.origin
    where = "a V100" if env.device == Device.GPU else "the CPU"
    if env.package:
        deps = "the dependencies that pip gives it today" if env.latest else f"Python {env.python}"
        return f"{env.version} with {deps}"
    what = f"the newest nightly of the {env.branch} branch" if env.branch else env.version
    return f"{what}, from Paddle's own host, on {where}"


def _saved(rows: Sequence[Row]) -> list[tuple[str, list[Row]]]:
    """Repros of two builds, by the release that saves. Typical networks come before bugs."""
    by_env: dict[str, list[Row]] = {}
    for row in sorted(rows, key=lambda row: not row.repro.name.startswith("saved-")):
        if producer := row.repro.issue.producer:
            by_env.setdefault(producer.env, []).append(row)
    return sorted(by_env.items(), reverse=True)


def pages(known: Publication) -> dict[str, str]:
    overview, rows = known.overview, known.overview.rows
    templates = jinja2.Environment(
        loader=jinja2.FileSystemLoader(_HERE / "templates"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    templates.globals |= {
        "MARKS": bug.MARKS,
        "CAUSES": bug.CAUSES,
        "BUGS": {row.repro.name for row in rows},
        "RELEASES": [env.name for env in overview.releases],
        "AREAS": sorted({area for row in rows for area in row.repro.issue.areas}),
        "KINDS": sorted({row.repro.issue.kind for row in rows if row.repro.issue.kind}),
        "ABOUT": {env.name: _about(env) for env in overview.others},
        "affected_text": affected_text,
        "workaround_text": workaround_text,
        "report_url": references.url,
        "in_words": re.compile(r"([\w.-]*\w)").split,
        "quote": quote,
        "overnight": overnight,
    }

    def page(path: str, template: str, **context: Any) -> None:
        html = templates.get_template(template).render(root="../" * path.count("/"), **context)
        files[path] = printable(html)

    files = {f"static/{a.name}": a.read_text("utf-8") for a in (_HERE / "static").iterdir()}
    files |= {"static/data.js": _data(known), "summary.md": summary(overview)}
    notes, nights = release_notes(overview), overview.nights[::-1][:_RECENT_NIGHTS]
    page("index.html", "index.html", overview=overview, still=len(notes[-1].present))
    page("releases.html", "releases.html", notes=notes, nights=nights, probed=known.probed)
    page("upgrade.html", "upgrade.html")
    page("models.html", "models.html", saved=_saved(rows))
    for before, note in zip([None, *notes], notes, strict=False):
        context = {
            "previous": before and before.env.name,
            "probed": known.probed.get(note.env.name),
        }
        page(f"releases/{note.env.name}.html", "release.html", note=note, **context)
    for row in rows:
        said = {
            "answer": bug.answer(row),
            "timeline": bug.timeline(row),
            "command": bug.command(row),
        }
        page(f"bugs/{row.repro.name}.html", "bug.html", row=row, **said)
    return files

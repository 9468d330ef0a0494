"""Writing the site. Its pages load no address but their own files, so it works from disk."""

import shlex
import shutil
from pathlib import Path
from typing import Any
from urllib.parse import quote

import jinja2
import msgspec

from paddle_repros.core.grid import MOVES, Mark, Row
from paddle_repros.core.text import printable
from paddle_repros.core.timeline import affected_text, span_text, stretches
from paddle_repros.errors import InputError
from paddle_repros.site.summary import release_notes, summary
from paddle_repros.tracking.overview import Overview

_HERE = Path(__file__).parent
_STAMP = ".paddle-repros-site"
_RECENT_NIGHTS = 60
MARKS = {
    Mark.BUG: ("✕", "bug seen"),
    Mark.PASS: ("✓", "seen to pass"),
    Mark.OTHER: ("◐", "masked by another failure"),
    Mark.EXPECTED: ("○", "bug expected, not run"),
    Mark.NOT_RUN: ("?", "not run"),
    Mark.NOT_APPLICABLE: ("·", "does not apply"),
}


def _timeline(row: Row) -> list[tuple[str, Mark, str]]:
    """Stretches of releases in one state, then the other builds, each with the error seen last."""

    def state(name: str) -> tuple[Mark, str]:
        result = row.results.get(name)
        return row.marks[name], (result.failure or result.mask) if result else ""

    def error(name: str) -> str:
        result = row.results.get(name)
        if result is None or result.build is None:
            return ""
        mask = row.repro.issue.mask_on(result.build.version) if result.mask else None
        return f"{mask.by}. {result.seen}" if mask else result.seen

    runs = [names for names, _ in stretches({name: state(name) for name in row.releases})]
    others = (name for name in row.marks if name not in row.releases)
    runs += [[name] for name in others if row.marks[name] != Mark.NOT_APPLICABLE]
    return [(span_text(names), row.marks[names[-1]], error(names[-1])) for names in runs]


def _data(overview: Overview) -> bytes:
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
        }
        for row in overview.rows
    ]
    columns = [env.name for env in (*overview.releases, *overview.others)]
    document = {"bugs": bugs, "columns": columns, "marks": MARKS, "moves": MOVES}
    return b"const DATA = " + msgspec.json.encode(document) + b";\n"


def _claim(out: Path) -> None:
    """Never overwrite a folder of someone's own pages."""
    ours = (
        "index.html",
        "upgrade.html",
        "releases.html",
        "summary.md",
        "static",
        "bugs",
        "releases",
    )
    clashes = [name for name in ours if (out / name).exists()]
    if clashes and not (out / _STAMP).exists():
        raise InputError(f"{out}: holds {clashes[0]}, which is not from an earlier report")
    out.mkdir(parents=True, exist_ok=True)
    (out / _STAMP).touch()
    for folder in ("bugs", "releases", "static"):
        shutil.rmtree(out / folder, ignore_errors=True)
        (out / folder).mkdir()


def write_site(overview: Overview, out: Path) -> None:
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
        "shell": shlex.quote,
    }

    def page(path: str, template: str, **context: Any) -> None:
        html = templates.get_template(template).render(root="../" * path.count("/"), **context)
        (out / path).write_text(printable(html), encoding="utf-8")

    _claim(out)
    for asset in (_HERE / "static").iterdir():
        shutil.copyfile(asset, out / "static" / asset.name)
    (out / "static" / "data.js").write_bytes(_data(overview))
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
        # The newest release that shows the bug, or else a build that should.
        showing = [name for name in row.releases if row.marks[name] == Mark.BUG][-1:]
        where = next(
            iter(showing or [n for n, mark in row.marks.items() if mark == Mark.EXPECTED]), ""
        )
        page(
            f"bugs/{row.repro.name}.html", "bug.html", row=row, timeline=_timeline(row), where=where
        )
    (out / "summary.md").write_text(summary(overview), encoding="utf-8")

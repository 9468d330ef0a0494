"""Writing the site. Its pages load no address but their own files, so it works from disk."""

import shlex
import shutil
from collections import Counter
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import quote

import jinja2
import msgspec

from paddle_repros.core.builds import Env
from paddle_repros.core.grid import MOVES, Mark, Row
from paddle_repros.core.text import markdown, printable
from paddle_repros.core.timeline import affected_text, span_text, stretches
from paddle_repros.errors import InputError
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


class ReleaseNotes(NamedTuple):
    env: Env
    present: list[Row]
    fixed: list[Row]
    broken: list[Row]
    run: int


def release_notes(overview: Overview) -> list[ReleaseNotes]:
    rows = overview.rows
    return [
        ReleaseNotes(
            env,
            [row for row in rows if row.marks[env.name] == Mark.BUG],
            [row for row in rows if env.name in row.fixed_in],
            [row for row in rows if env.name in row.broken_in],
            sum(row.marks[env.name] in (Mark.BUG, Mark.PASS) for row in rows),
        )
        for env in overview.releases
    ]


def _timeline(row: Row) -> list[tuple[str, Mark, str]]:
    """Stretches of releases in one state, each with the last error that was seen there."""
    results = row.results

    def state(name: str) -> tuple[Mark, str]:
        return row.marks[name], results[name].failure or results[
            name
        ].mask if name in results else ""

    lines = []
    others = [([name], state(name)) for name in row.marks if name not in row.releases]
    for names, (mark, _) in (*stretches({name: state(name) for name in row.releases}), *others):
        if names[0] in row.releases or mark != Mark.NOT_APPLICABLE:
            last = results.get(names[-1])
            mask = (
                row.repro.issue.mask_on(names[-1])
                if last and last.mask and names[-1] in row.releases
                else None
            )
            seen = last.seen if last and mark != Mark.PASS else ""
            lines.append((span_text(names), mark, f"{mask.by}. {seen}" if mask else seen))
    return lines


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


def summary(overview: Overview) -> str:
    rows, newest = overview.rows, overview.releases[-1].name
    kinds = Counter(row.repro.issue.kind or "untagged" for row in rows)
    returned = [row.repro.name for row in rows if row.came_back]
    lines = [
        "# Recorded results",
        "",
        "Written by `paddle-repros report --summary` from the recorded results.",
        "",
        f"- Repros: {len(rows)} ({', '.join(f'{n} {kind}' for kind, n in kinds.most_common())}).",
        f"- Still in {newest}: {sum(row.is_open for row in rows)}.",
        f"- Passed on an earlier release, then broke: {sum(bool(r.broken_in) for r in rows)}.",
        f"- Fixed, then broken again: {markdown(', '.join(returned)) or 'none'}.",
        "",
        "| release | repros with a verdict | bugs present | fixed | broken |",
        "| --- | ---: | ---: | ---: | ---: |",
    ]
    lines += [
        f"| {n.env.name} | {n.run} | {len(n.present)} | {len(n.fixed)} | {len(n.broken)} |"
        for n in release_notes(overview)
    ]
    return "\n".join(lines) + "\n"

"""What `compare` found between neighbouring releases: reports/probes/VERSION.json."""

from pathlib import Path

import msgspec

from paddle_repros.model.comparison import Comparison, Kind
from paddle_repros.storage import formats, paths
from paddle_repros.storage.files import write_text

_LONGEST = 160


class Entry(msgspec.Struct, frozen=True, array_like=True):
    api: str
    kind: Kind
    cause: str
    wanted: str
    got: str
    repro: str | None


class Probed(msgspec.Struct, frozen=True):
    format: int
    baseline: str
    differences: list[Entry]
    fixed: list[str]


def _path(home: Path, release: str) -> Path:
    return paths.reports_for(home) / "probes" / f"{release}.json"


def read(home: Path, release: str) -> Probed | None:
    path = _path(home, release)
    return formats.read_json(path, Probed) if path.exists() else None


def keep(home: Path, done: Comparison) -> None:
    entries = [
        Entry(d.api, d.kind, d.cause[:_LONGEST], d.wanted[:_LONGEST], d.got[:_LONGEST], d.repro)
        for d in done.differences
    ]
    fixed = sorted({found.api for found in done.fixed})
    text = msgspec.json.encode(Probed(formats.JSON_FORMAT, str(done.baseline), entries, fixed))
    write_text(
        _path(home, done.candidate), text.decode().replace('],["paddle', '],\n["paddle') + "\n"
    )

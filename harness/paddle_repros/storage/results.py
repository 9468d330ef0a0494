"""Recorded results: reports/results/NAME.jsonl, with a line for each build."""

from collections.abc import Iterable
from pathlib import Path

from paddle_repros.model.errors import InputError
from paddle_repros.model.record import Record
from paddle_repros.model.repro import Repro
from paddle_repros.model.versions import release
from paddle_repros.rules.records import together
from paddle_repros.storage import formats, migrations, paths
from paddle_repros.storage.files import naming
from paddle_repros.storage.locking import locked_folder


def path_of(repro: Repro) -> Path:
    return paths.reports_for(Path(repro.root)) / "results" / f"{repro.name}.jsonl"


def read(repro: Repro) -> dict[str, Record]:
    """By the identity of the build, whichever version of the script each is for."""
    path, found = path_of(repro), dict[str, Record]()
    for record in formats.read_lines(path, Record, {1: (migrations.Record1, migrations.record)}):
        if found.setdefault(record.build.identity, record) != record:
            raise InputError(f"{path}: two results conflict for {record.env}")
        try:
            release(record.build.version)
        except ValueError as error:
            raise InputError(f"{path}: {error}") from None
    return found


def current(repro: Repro) -> list[Record]:
    """What this very script showed."""
    digest = repro.digest
    return [record for record in read(repro).values() if record.script_digest == digest]


def add(repro: Repro, records: Iterable[Record]) -> None:
    path = path_of(repro)
    with naming(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        with locked_folder(path.parent):  # another run may be recording too
            for left in path.parent.glob(".*.jsonl.*.tmp"):  # by one that was killed
                left.unlink()
            kept = read(repro)
            for new in records:
                old = kept.get(new.build.identity)
                same = old and old.script_digest == new.script_digest and not repro.floating
                kept[new.build.identity] = together(old, new) if old and same else new
            formats.write_lines(path, sorted(kept.values(), key=_order))


def _order(record: Record) -> tuple[object, ...]:
    return release(record.build.version), record.env, record.build.identity

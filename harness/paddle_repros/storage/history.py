"""The history of nights: a line for each, with what differs from the night before."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from paddle_repros.model.record import Measured, Night, NightChanges, Reading, Update
from paddle_repros.rules.history import in_order
from paddle_repros.storage import formats, migrations
from paddle_repros.storage.files import naming
from paddle_repros.storage.locking import locked_folder

_NOTHING = Measured(None, "", {})


def read(path: Path) -> list[Night]:
    older = {1: (migrations.Night1, migrations.night)}
    return in_order(_whole(formats.read_lines(path, NightChanges, older, formats.HISTORY_FORMAT)))


def add(path: Path, night: Night) -> list[Night]:
    """Put `night` in its place, and return the history. Others may be doing the same."""
    folder = path.resolve().parent
    with naming(path):
        folder.mkdir(parents=True, exist_ok=True)
        with locked_folder(folder):
            nights = in_order([*read(path), night])
            formats.write_lines(path, _differences(nights), formats.HISTORY_FORMAT)
    return nights


def _whole(stored: Iterable[NightChanges]) -> Iterator[Night]:
    last: dict[str, Measured] = {}
    for line in stored:
        for env, update in line.envs.items():
            was = last.get(env, _NOTHING)
            cells = was.cells
            if update.cells:
                cells = {name: r for name, r in (cells | update.cells).items() if r is not None}
            last[env] = Measured(
                update.build or was.build, update.env_digest or was.env_digest, cells
            )
        yield Night(
            line.date,
            line.ended,
            {env: last[env] for env in line.envs},
            line.gaps,
            line.differences,
            line.surprises,
        )


def _differences(nights: Iterable[Night]) -> Iterator[NightChanges]:
    last: dict[str, Measured] = {}
    for night in nights:
        updates = {}
        for env, now in sorted(night.envs.items()):
            was = last.get(env, _NOTHING)
            cells: dict[str, Reading | None] = {
                name: now.cells.get(name)
                for name in sorted(was.cells.keys() | now.cells.keys())
                if was.cells.get(name) != now.cells.get(name)
            }
            build = None if now.build == was.build else now.build
            updates[env] = Update(build, now.env_digest * (now.env_digest != was.env_digest), cells)
            last[env] = Measured(
                now.build or was.build, now.env_digest or was.env_digest, now.cells
            )
        yield NightChanges(
            night.date,
            night.ended,
            updates,
            night.gaps,
            dict(sorted(night.differences.items())),
            night.surprises,
        )

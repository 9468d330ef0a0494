"""JSON and JSON Lines files that start by naming their format."""

from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from paddle_repros.model.errors import InputError
from paddle_repros.storage.files import read_text, write_text

T = TypeVar("T")
FORMAT = 2
"""Of recorded results."""
HISTORY_FORMAT = 3
"""It has only gained fields since 2."""
JSON_FORMAT = 1
"""Of `--json` files, which have only gained fields."""
LIMIT_MB = 256


class _Versioned(msgspec.Struct):
    format: int


def decode(where: str, text: str, shape: type[T]) -> T:
    try:
        return msgspec.json.decode(text, type=shape)
    except msgspec.DecodeError as error:
        conflict = text.startswith(("<<<<<<<", "=======", ">>>>>>>"))
        raise InputError(f"{where}: {'a merge conflict' if conflict else error}") from None


def _format_of(where: str, text: str, newest: int) -> int:
    found = decode(where, text, _Versioned).format
    if not 1 <= found <= newest:
        raise InputError(f"{where}: has format {found}; this paddle-repros reads up to {newest}")
    return found


def read_json(path: Path, shape: type[T]) -> T:
    text = read_text(path, limit_mb=LIMIT_MB)
    _format_of(str(path), text, JSON_FORMAT)
    return decode(str(path), text, shape)


def read_lines(
    path: Path,
    shape: type[T],
    older: Mapping[int, tuple[type[Any], Callable[[Any], T]]],
    newest: int = FORMAT,
) -> list[T]:
    """The entries after the format line. `older` has each earlier format's shape and migration."""
    if not path.exists():
        return []
    head, *lines = read_text(path, limit_mb=LIMIT_MB).split("\n")
    stored, migrate = older.get(_format_of(f"{path}:1", head, newest), (shape, lambda x: x))
    numbered = ((number, line) for number, line in enumerate(lines, 2) if line.strip())
    return [migrate(decode(f"{path}:{number}", line, stored)) for number, line in numbered]


def write_lines(path: Path, entries: Iterable[object], newest: int = FORMAT) -> None:
    write_text(path, msgspec.json.Encoder().encode_lines([{"format": newest}, *entries]).decode())

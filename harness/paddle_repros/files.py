"""Reading and writing files, with errors that name the file."""

import datetime
import os
import re
import tomllib
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TypeVar

import msgspec

from paddle_repros import paths
from paddle_repros.errors import InputError

T = TypeVar("T")
FORMAT = 1


def read_text(path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
    except UnicodeDecodeError:
        raise InputError(f"{path}: not UTF-8 text; save it as UTF-8") from None


def read_toml(path: Path, shape: type[T]) -> T:
    text = read_text(path)
    try:
        return msgspec.convert(tomllib.loads(text), shape)
    except tomllib.TOMLDecodeError as error:
        # Quoting the line shows up what an editor hides, such as a no-break space.
        at = re.search(r"at line (\d+)", str(error))
        line = f": {text.split(chr(10))[int(at[1]) - 1]!r}" if at else ""
        raise InputError(f"{path}: broken TOML: {error}{line}") from None
    except msgspec.ValidationError as error:
        raise InputError(f"{path}: {with_hint(error)}") from None


def with_hint(error: Exception) -> str:
    """TOML reads a bare 2.10 as the number 2.1, so a version is never taken from a number."""
    unquoted = re.match(r"Expected `str.*got `(float|int)`", str(error))
    return str(error) + ('; put versions in quotes, as in "2.10"' if unquoted else "")


def check_writable(*outputs: Path | None) -> None:
    """Refuse an output file now, before the work that would fill it."""
    for path in filter(None, outputs):
        _check_writable(path)


def _check_writable(path: Path) -> None:
    if path.resolve().is_relative_to(paths.PACKAGE):
        raise InputError(f"{path}: inside the installed package; use a checkout, or --repros DIR")
    if path.is_dir():
        raise InputError(f"{path}: is a folder, not a file")
    nearest = path if path.exists() else next(p for p in path.absolute().parents if p.exists())
    if not os.access(nearest, os.W_OK) or (nearest != path and not nearest.is_dir()):
        raise InputError(f"{path}: cannot be written")


def write_text(path: Path, text: str) -> None:
    """Replace `path` in one step, so that a reader or a crash never meets half a file."""
    check_writable(path)
    try:
        if path == Path("/dev/stdout"):
            print(text, end="")
            return
        if path.exists() and not path.is_file():  # a pipe or a device
            path.write_text(text, encoding="utf-8")
            return
        target = path.resolve()
        target.parent.mkdir(parents=True, exist_ok=True)
        draft = target.with_name(f".{target.name}.{os.getpid()}.tmp")
        draft.write_text(text, encoding="utf-8")
        draft.replace(target)
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None


def write_json(path: Path, document: Mapping[str, object]) -> None:
    now = datetime.datetime.now(datetime.UTC).replace(microsecond=0)
    encoded = msgspec.json.encode({"format": FORMAT, "written": now, **document})
    write_text(path, msgspec.json.format(encoded).decode() + "\n")


class _Versioned(msgspec.Struct):
    format: int


def _decode(where: str, text: str, shape: type[T], versioned: bool) -> T:
    try:
        if versioned and (found := msgspec.json.decode(text, type=_Versioned).format) != FORMAT:
            raise InputError(f"{where}: has format {found}; this paddle-repros reads {FORMAT}")
        return msgspec.json.decode(text, type=shape)
    except msgspec.DecodeError as error:
        conflict = text.startswith(("<<<<<<<", "=======", ">>>>>>>"))
        raise InputError(f"{where}: {'a merge conflict' if conflict else error}") from None


def read_json(path: Path, shape: type[T]) -> T:
    return _decode(str(path), read_text(path), shape, versioned=True)


def read_lines(path: Path, shape: type[T]) -> list[T]:
    """The entries of a JSON Lines file, after its format line. A missing file has none."""
    if not path.exists():
        return []
    head, *lines = read_text(path).split("\n")
    _decode(f"{path}:1", head, _Versioned, versioned=True)
    numbered = ((number, line) for number, line in enumerate(lines, 2) if line.strip())
    return [_decode(f"{path}:{number}", line, shape, versioned=False) for number, line in numbered]


def write_lines(path: Path, entries: Sequence[object]) -> None:
    write_text(path, msgspec.json.Encoder().encode_lines([{"format": FORMAT}, *entries]).decode())

"""Reading a log, an issue's text or a script that someone hands in."""

import sys
from pathlib import Path

from paddle_repros.errors import InputError

LIMIT_MB = 16


def read_input(path: Path) -> str:
    """`-` is standard input. Logs mix encodings, so bytes that are not UTF-8 are replaced."""
    name = "standard input" if str(path) == "-" else str(path)
    try:
        with sys.stdin.buffer if str(path) == "-" else path.open("rb") as file:
            data = file.read((LIMIT_MB << 20) + 1)
    except OSError as error:
        raise InputError(f"{name}: {error.strerror}") from None
    if len(data) > LIMIT_MB << 20:
        raise InputError(f"{name}: over the limit of {LIMIT_MB} MB; cut it down to the error")
    if b"\0" in data:
        raise InputError(f"{name}: binary or UTF-16, not UTF-8 text; save it as UTF-8")
    text = "\n".join(data.decode("utf-8-sig", "replace").splitlines())
    if not text.strip():
        raise InputError(f"{name}: empty")
    return text + "\n"


def read_script(path: Path) -> str:
    script = read_input(path)
    if "\ufffd" in script:
        raise InputError(f"{path}: not UTF-8 text; save it as UTF-8")
    return script

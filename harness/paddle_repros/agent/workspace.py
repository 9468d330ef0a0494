"""Laying out a job: empty folders, and a copy of each repro's files."""

import binascii
import marshal
import os

from . import places, sandbox
from .checks import Program

MYPY = False
if MYPY:
    from typing import Any, Dict, Optional


def clear():
    # type: () -> None
    if os.path.lexists(places.JOB):
        sandbox.remove_tree(places.JOB)
    work = os.path.dirname(places.script(0))
    for folder in (places.JOB, places.HOME, places.TMP, places.IMPORTING, work):
        os.mkdir(folder)


def _write(path, data, mode=0o644):
    # type: (Any, bytes, int) -> None
    with os.fdopen(os.open(path, os.O_WRONLY | os.O_CREAT, mode), "wb") as file:
        file.write(data)


def lay_out(index, script):
    # type: (int, Dict[str, Any]) -> Optional[Program]
    """None if the script does not compile."""
    path, source = places.script(index), script["source"].encode("utf-8")
    folder = os.path.dirname(path)
    if index:
        os.mkdir(folder)
    for file in script["files"]:  # a folder comes before what it holds
        # As bytes, since this process may have an ASCII locale.
        target = (folder + "/" + file["path"]).encode("utf-8")
        if file["data"] is None:
            os.mkdir(target)
        else:
            mode = 0o755 if file["executable"] else 0o644
            _write(target, binascii.a2b_base64(file["data"]), mode)
    _write(path, source)
    try:
        program = Program(source, path)
    except (SyntaxError, ValueError, TypeError, RuntimeError, MemoryError):
        _write(places.marks(index), b" ")
        return None
    _write(places.marks(index), program.blank.encode())
    _write(places.code(index), marshal.dumps(program.code))
    return program


def collect(name):
    # type: (str) -> str
    """A file that the first script wrote, or nothing."""
    path = os.path.join(os.path.dirname(places.script(0)), name)
    if not os.path.isfile(path):
        return ""
    with open(path, "rb") as file:
        return file.read().decode("utf-8", "replace")

"""Laying out a job: empty folders, and a copy of each repro's files."""

import binascii
import json
import marshal
import os

from . import places, sandbox
from .checks import Program

MYPY = False
if MYPY:
    from typing import Any, Dict, List, Optional

_MOST_MB = 32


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


def _every_file(top):
    # type: (str) -> Any
    """As `lay_out` takes them. A link to a file becomes that file."""
    found, size = [], 0  # type: List[Dict[str, Any]], int
    for folder, folders, names in os.walk(top.encode("utf-8")):
        folders[:] = sorted(name for name in folders if name != b"__pycache__")
        for path in [os.path.join(folder, name) for name in folders + sorted(names)]:
            entry = {"path": path[len(top) + 1 :].decode("utf-8", "replace"), "data": None}  # type: Any
            if os.path.isfile(path):
                size += os.path.getsize(path)
                if size > _MOST_MB << 20:
                    return "over %d MB" % _MOST_MB
                with open(path, "rb") as file:
                    entry["data"] = binascii.b2a_base64(file.read()).decode().strip()
                entry["executable"] = os.access(path, os.X_OK)
            if entry["path"] != "repro.py":
                found.append(entry)
    return found


def collect(name):
    # type: (str) -> str
    """A file that the first script wrote, or nothing."""
    if name == "*":
        return json.dumps(_every_file(os.path.dirname(places.script(0))))
    path = os.path.join(os.path.dirname(places.script(0)), name)
    if not os.path.isfile(path):
        return ""
    with open(path, "rb") as file:
        return file.read().decode("utf-8", "replace")

"""What the processes of a repro write down for the supervisor.

This is loaded before the script, so it imports only what the interpreter has built in.
"""

import marshal
import os
import sys

from . import places

MYPY = False
if MYPY:
    from typing import Any, Dict, List, Tuple

_MESSAGE_LIMIT = 200000
_MOST_LINES = 8
_PORTABLE = 2
"""The version of `marshal` that every Python reads."""


def write(**note):
    # type: (**Any) -> None
    try:
        file = os.open(places.NOTES, os.O_WRONLY | os.O_APPEND | os.O_CREAT, 0o600)
    except OSError:  # without its notes a script never passes
        return
    os.write(file, marshal.dumps(note, _PORTABLE))
    os.close(file)


def read():
    # type: () -> List[Dict[str, Any]]
    found = []
    try:
        with open(places.NOTES, "rb") as file:
            while True:
                found.append(marshal.load(file))
    except (EnvironmentError, EOFError, ValueError):
        return found


def frames(traceback):
    # type: (Any) -> List[Tuple[str, int]]
    """Each file and line, outermost first, less those of the agent and the import system."""
    found = []
    while traceback:
        path = traceback.tb_frame.f_code.co_filename
        if not path.startswith((places.SITE, "<frozen importlib")):
            found.append((path, traceback.tb_lineno))
        traceback = traceback.tb_next
    return found


def raised(kind, error, traceback):
    # type: (Any, Any, Any) -> Dict[str, Any]
    classes = [base.__name__ for base in getattr(kind, "__mro__", [kind, None])[:-1]]
    every, work = frames(traceback), places.JOB + "/work"
    own = [line for path, line in every if path.startswith(work) and path.endswith("/repro.py")]
    within = ["%s:%d" % frame for frame in every[-1:] if not frame[0].startswith(work)]
    return {
        "ending": "exception",
        "classes": classes,
        "message": _text(error),
        "in_script": not within,
        "lines": own[-_MOST_LINES:],
        "within": "".join(within).rpartition("-packages/")[2],
    }


def which_paddle():
    # type: () -> None
    if sys.modules.get("paddle"):
        write(paddle=getattr(sys.modules["paddle"], "__file__", None) or "a folder or a stand-in")


def _text(error):
    # type: (BaseException) -> str
    for convert in (str, type(b"".decode()), repr):
        try:
            text = convert(error)  # type: Any
        except Exception:
            continue
        if len(text) > _MESSAGE_LIMIT:
            text = text[: _MESSAGE_LIMIT // 2] + text[-_MESSAGE_LIMIT // 2 :]
        encoded = text if isinstance(text, bytes) else text.encode("utf-8", "replace")
        return encoded.decode("utf-8", "replace")
    return ""

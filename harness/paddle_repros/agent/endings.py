"""From a job's notes and exit status to the ways in which each of its scripts ended."""

import os
import signal

from . import checks, places

MYPY = False
if MYPY:
    from typing import Any, Dict, List, Optional

    from .checks import Program

_SIGNALS = {
    int(getattr(signal, name)): name
    for name in sorted(dir(signal), reverse=True)
    if name.startswith("SIG") and "_" not in name
}


def stopped(why):
    # type: (str) -> Dict[str, Any]
    return {"ending": "stopped", "message": why}


def _of_status(status):
    # type: (int) -> Dict[str, Any]
    if os.WIFSIGNALED(status):
        number = os.WTERMSIG(status)
        return {"ending": "signal", "message": _SIGNALS.get(number, "signal %d" % number)}
    return stopped("exited with status %d" % os.WEXITSTATUS(status))


def located(index, found):
    # type: (int, List[Dict[str, Any]]) -> List[Dict[str, Any]]
    """With the line at which the script crashed or hung. One that crashed at exit has none."""
    fatal = [one for one in found if one["ending"] in ("signal", "hang") and "where" not in one]
    if fatal and os.path.isfile(places.marks(index)):
        with open(places.marks(index)) as marks:
            fatal[0].setdefault("lines", checks.last_line(marks.read()))
    return found


def of_script(index, program, status, notes):
    # type: (int, Optional[Program], int, List[Dict[str, Any]]) -> List[Dict[str, Any]]
    """The first counts, unless the repro provokes it. An exception outranks a crash at exit."""
    own = next((note for note in notes if note.get("script") == index), None)
    if own and own["ending"] == "exception":
        return [own]
    if os.WIFSIGNALED(status):
        return [dict(_of_status(status), lines=[]) if own else _of_status(status)]
    excused = {note["excused"] for note in notes if "excused" in note}
    aside = [
        dict(_of_status(note["status"]), where="child") if "status" in note else note
        for note in notes
        if "where" in note and note["pid"] not in excused
    ]
    if status:
        return aside + [_of_status(status)]
    if not (own and program):
        return aside + [stopped("exited with status 0 before its end")]
    with open(places.marks(index)) as marks:
        why = program.early_exit(own.get("exited", [])) or program.skipped(marks.read())
    return aside + [stopped(why) if why else {"ending": "finished"}]

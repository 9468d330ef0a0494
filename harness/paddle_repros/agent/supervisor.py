"""Running each job within its limits, and answering with how it ended."""

import json
import os

from . import endings, notes, places, processes, workspace
from .output import Output
from .servers import IMPORT_SECONDS, Server, Servers, readable

MYPY = False
if MYPY:
    from typing import Any, Dict

_TICK = 0.1
_STARVED_FACTOR = 10
"""A repro that keeps waiting for a core gets at most this many times its timeout."""


def _now():
    # type: () -> float
    return os.times()[4]  # monotonic on every Python


def _is_importing():
    # type: () -> bool
    return os.path.isdir(places.IMPORTING) and bool(os.listdir(places.IMPORTING))


def _was_shut_down():
    # type: () -> bool
    return os.path.exists(places.SHUT_DOWN) and os.path.getsize(places.SHUT_DOWN) > 0


def _watch(servers, server, output, job):
    # type: (Servers, Server, Output, Dict[str, Any]) -> Any
    """The wait status, or the ending if the job had to be stopped."""
    started = checked = _now()
    importing = starved = 0.0
    while True:
        if server.answers in readable([server.answers, output.descriptor], _TICK):
            status = server.answer(5)
            if status is not None:
                return status
            servers.restart()
            return endings.stopped("killed the process that started it")
        output.drain()
        now = _now()
        if now - checked < _TICK:
            continue
        if importing < IMPORT_SECONDS and _is_importing():
            importing += now - checked
        checked, tree = now, server.tree()
        starved = max(starved, processes.seconds_starved(tree))
        excused = importing + min(starved, job["timeout"] * (_STARVED_FACTOR - 1))
        if now - started - excused > job["timeout"]:
            ending = {"ending": "hang", "message": "still running after %g s" % job["timeout"]}
        elif processes.memory(tree, job["memory"]) > job["memory"]:
            ending = endings.stopped("used more than %d MB of memory" % (job["memory"] >> 20))
        else:
            continue
        processes.kill(tree)
        if server.answer(5) is None:
            servers.restart()
        return ending


def _run(servers, job):
    # type: (Servers, Dict[str, Any]) -> Dict[str, Any]
    server = servers.choose(job)
    workspace.clear()
    programs = [workspace.lay_out(index, script) for index, script in enumerate(job["scripts"])]
    output = Output(places.OUTPUT)
    args = [script["args"] for script in job["scripts"]]
    order = {"args": args, "env": job["env"], "may_leave": job["may_leave"]}
    started = _now()
    server.process.stdin.write((json.dumps(order) + "\n").encode())
    status = _watch(servers, server, output, job)
    written = notes.read()
    if any("needs_new_process" in note for note in written) and len(programs) == 1:
        output.close()
        return _run(servers, dict(job, opening=None))
    if status == 0 and len(programs) > 1 and not _was_shut_down():
        status = endings.stopped("the shutdown was cut short")
    ended = [
        [dict(status)] if isinstance(status, dict) else endings.of_script(i, one, status, written)
        for i, one in enumerate(programs)
    ]
    modes = [note["left_in"] for note in written if "left_in" in note]
    return {
        "scripts": [endings.located(index, found) for index, found in enumerate(ended)],
        "paddles": sorted({note["paddle"] for note in written if "paddle" in note}),
        "left_in": "; ".join(server.imports + (modes[0],)) if modes else None,
        "output": output.close(),
        "seconds": round(_now() - started, 2),
        "forked": bool(server.imports),
        "collected": workspace.collect(job["collect"]) if job["collect"] else "",
    }


def supervise():
    # type: () -> None
    processes.adopt_orphans()
    servers = Servers()
    jobs, answers = os.fdopen(0, "rb"), os.fdopen(1, "wb")
    for line in iter(jobs.readline, b""):
        answer = _run(servers, json.loads(line.decode("utf-8")))
        answers.write((json.dumps(answer) + "\n").encode())
        answers.flush()

"""The agent: it takes jobs on standard input and answers with observations, a JSON line each.

    keeper -> supervisor -> server -> repro

The keeper outlives the rest and cleans up after them. The supervisor watches each repro, which a
server starts. These scripts run inside an environment: Python 2.7 or 3.x, standard library only.
"""

import json
import os
import select
import signal
import subprocess
import sys
import tempfile

import agent_launch
import agent_processes
import agent_sandbox
import agent_server
from agent_output import Output

MYPY = False
if MYPY:
    from typing import Any, Dict, List, Optional, Tuple

_TICK = 0.1
_IMPORT_SECONDS = 300
_STARVED_FACTOR = 10
"""A repro that keeps waiting for a core gets at most this many times its timeout."""
_SIGNALS = {
    int(getattr(signal, name)): name
    for name in sorted(dir(signal), reverse=True)
    if name.startswith("SIG") and "_" not in name
}


def _now():
    # type: () -> float
    return os.times()[4]  # monotonic on every Python


def _readable(descriptors, seconds):
    # type: (List[int], float) -> List[int]
    """The harness is silent during a job, so input then means that it has gone."""
    ready = select.select(descriptors + [0], [], [], seconds)[0]
    if 0 in ready:
        sys.exit(0)
    return ready


class Server(object):
    def __init__(self, root, modules):
        # type: (str, Tuple[str, ...]) -> None
        script = os.path.join(os.path.dirname(os.path.abspath(__file__)), "agent_server.py")
        with open(os.devnull, "w") as nowhere:
            process = subprocess.Popen(
                [sys.executable, "-B", script, root] + list(modules),
                bufsize=0,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=nowhere,
                cwd=root + "/tmp",
                env=agent_sandbox.variables(root),
                close_fds=True,
            )
        self.process = process  # type: Any
        self.answers = process.stdout.fileno() if process.stdout else -1
        self.ready = self.answer(_IMPORT_SECONDS)

    def answer(self, seconds):
        # type: (float) -> bytes
        """Empty if the server has died or stopped."""
        return os.read(self.answers, 64) if _readable([self.answers], seconds) else b""

    def tree(self):
        # type: () -> List[int]
        return agent_processes.descendants(self.process.pid)


class Supervisor(object):
    def __init__(self, root):
        # type: (str) -> None
        self.root = root
        self.servers = {}  # type: Dict[Tuple[str, ...], Server]
        self.count = 0

    def _clear(self):
        # type: () -> None
        """HOME and TMPDIR keep their paths, which Paddle remembers from its import."""
        for name in os.listdir(self.root):
            agent_sandbox.remove_tree(os.path.join(self.root, name))
        os.mkdir(self.root + "/home")
        os.mkdir(self.root + "/tmp")

    def _server(self, modules):
        # type: (Tuple[str, ...]) -> Server
        server = self.servers.get(modules)
        if server is None or (server.ready and server.process.poll() is not None):
            self._clear()
            server = self.servers[modules] = Server(self.root, modules)
        return server

    def run(self, job):
        # type: (Dict[str, Any]) -> Dict[str, Any]
        server = self._server(tuple(job["preload"][:1]))
        if server.ready == agent_server.LACKS_FLUID:  # `import paddle` leaves it out before 1.8
            server = self._server(tuple(job["preload"]))
        forked = bool(job["preload"] and server.ready)
        if not forked:
            server = self._server(())
        self._clear()
        self.count += 1
        script = "%s/work%d/repro.py" % (self.root, self.count)
        os.mkdir(os.path.dirname(script))
        with open(script, "wb") as file:
            file.write(job["script"].encode("utf-8"))
        output = Output(self.root + agent_server.OUTPUT)
        order = {"argv": [script] + job["args"], "env": job["env"], "teardown": job["teardown"]}
        started = _now()
        server.process.stdin.write((json.dumps(order) + "\n").encode())
        seen = self._watch(server, output, job)
        seen.update(output=output.close(), seconds=round(_now() - started, 2), forked=forked)
        return seen

    def _watch(self, server, output, job):
        # type: (Server, Output, Dict[str, Any]) -> Dict[str, Any]
        started = checked = _now()
        importing = starved = 0.0
        while True:
            ready = _readable([server.answers, output.descriptor], _TICK)
            if server.answers in ready:
                return self._ending(server.answer(0))
            output.drain()
            now = _now()
            if now - checked < _TICK:
                continue
            if importing < _IMPORT_SECONDS and os.path.exists(self.root + agent_launch.IMPORTING):
                importing += now - checked
            checked, tree = now, server.tree()
            starved = max(starved, agent_processes.seconds_starved(tree))
            excused = importing + min(starved, job["timeout"] * (_STARVED_FACTOR - 1))
            if now - started - excused > job["timeout"]:
                seen = {"ending": "hang", "message": "still running after %g s" % job["timeout"]}
            elif agent_processes.memory(tree, job["memory"]) > job["memory"]:
                seen = _stopped("used more than %d MB of memory" % (job["memory"] >> 20))
            else:
                continue
            agent_processes.kill(tree)
            if not server.answer(5):
                self._restart()
            return seen

    def _restart(self):
        # type: () -> None
        agent_processes.end_descendants()
        self.servers.clear()

    def _ending(self, answer):
        # type: (bytes) -> Dict[str, Any]
        """The first failure counts: an exception, even if the interpreter then crashes at exit."""
        if not answer:
            self._restart()
            return _stopped("killed the process that started it")
        status = int(answer)
        try:
            with open(self.root + agent_launch.NOTE) as file:
                note = json.load(file)  # type: Dict[str, Any]
        except (EnvironmentError, ValueError):
            note = _stopped("exited with status 0 before its end")
        if note["ending"] == "exception" or status == 0:
            return note
        if os.WIFSIGNALED(status):
            number = os.WTERMSIG(status)
            return {"ending": "signal", "message": _SIGNALS.get(number, "signal %d" % number)}
        return _stopped("exited with status %d" % os.WEXITSTATUS(status))


def _stopped(why):
    # type: (str) -> Dict[str, Any]
    return {"ending": "stopped", "message": why}


def supervise(root):
    # type: (str) -> None
    agent_processes.adopt_orphans()
    supervisor = Supervisor(root)
    jobs, answers = os.fdopen(0, "rb"), os.fdopen(1, "wb")
    for line in iter(jobs.readline, b""):
        seen = supervisor.run(json.loads(line.decode("utf-8")))
        answers.write((json.dumps(seen) + "\n").encode())
        answers.flush()


def keep():
    # type: () -> None
    """Run the supervisor, and leave no process or file behind however it ends."""
    signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job inherits "ignore"
    agent_sandbox.confine()
    agent_processes.adopt_orphans()
    root = tempfile.mkdtemp(prefix="paddle-repros-", dir=sys.argv[1])
    pid = os.fork()
    if pid == 0:
        supervise(root)
        return
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))
    try:
        os.waitpid(pid, 0)
    finally:
        agent_processes.end_descendants()
        agent_sandbox.remove_tree(root)


if __name__ == "__main__":
    keep()

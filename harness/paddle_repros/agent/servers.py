"""The supervisor's servers, and which of them can stand in for a new interpreter."""

import json
import os
import select
import subprocess
import sys

from . import places, processes, sandbox, workspace

MYPY = False
if MYPY:
    from typing import Any, Dict, List, Optional, Tuple

IMPORT_SECONDS = 300
_MOST_SERVERS = 4


def readable(descriptors, seconds):
    # type: (List[int], float) -> List[int]
    """The harness is silent during a job, so input then means that it has gone."""
    ready = select.select(descriptors + [0], [], [], seconds)[0]
    if 0 in ready:
        sys.exit(0)
    return ready


class Server(object):
    def __init__(self, imports):
        # type: (Tuple[str, ...]) -> None
        workspace.clear()
        start = "import sys, %s.server as s; sys.exit(s.serve())" % __name__.partition(".")[0]
        with open(os.devnull, "w") as nowhere:
            process = subprocess.Popen(
                [sys.executable, "-c", start] + list(imports),
                bufsize=0,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=nowhere,
                cwd=places.TMP,
                env=sandbox.variables(),
                close_fds=True,
            )
        self.process = process  # type: Any
        self.answers = process.stdout.fileno() if process.stdout else -1
        self.imports = imports
        self.facts = self.answer(IMPORT_SECONDS)

    def answer(self, seconds):
        # type: (float) -> Any
        """None if the server has died or stopped."""
        line = b""
        while not line.endswith(b"\n"):
            chunk = os.read(self.answers, 1 << 16) if readable([self.answers], seconds) else b""
            if not chunk:
                return None
            line += chunk
        return json.loads(line.decode("utf-8"))

    def tree(self):
        # type: () -> List[int]
        return processes.descendants(self.process.pid)

    def end(self):
        # type: () -> None
        if self.process.poll() is None:
            self.process.kill()
        self.process.communicate()


class Servers(object):
    def __init__(self):
        # type: () -> None
        self._kept = []  # type: List[Tuple[Tuple[str, ...], Server]]

    def _get(self, imports):
        # type: (Tuple[str, ...]) -> Server
        server = dict(self._kept).get(imports)
        if server is None or (server.facts and server.process.poll() is not None):
            server = Server(imports)
        self._kept = [kept for kept in self._kept if kept[0] != imports] + [(imports, server)]
        if len(self._kept) > _MOST_SERVERS:
            self._kept.pop(0)[1].end()
        return server

    def _warm(self, opening):
        # type: (Dict[str, Any]) -> Server
        imports, unless = tuple(opening["imports"]), opening["fluid_unless"]
        server = self._get(imports)
        lacks_fluid = server.facts and server.facts["lacks_fluid"]
        if lacks_fluid and unless is not None and not set(unless) & set(server.facts["names"]):
            with_fluid = self._get(imports + ("import paddle.fluid",))
            if with_fluid.facts and not set(unless) & set(with_fluid.facts["names"]):
                return with_fluid
        return server

    def choose(self, job):
        # type: (Dict[str, Any]) -> Server
        if job["opening"]:
            server = self._warm(job["opening"])
            files = (file["path"] for script in job["scripts"] for file in script["files"])
            # A new interpreter would find a repro's own module before the library's.
            modules = {path.partition("/")[0].partition(".")[0] for path in files}
            if server.facts and modules.isdisjoint(server.facts["sought"]):
                return server
        return self._get(())

    def restart(self):
        # type: () -> None
        processes.end_descendants()
        del self._kept[:]

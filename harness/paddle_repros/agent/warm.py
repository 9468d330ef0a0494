"""A process that has made a script's opening imports, so that a fork of it can go on from there."""

import gc
import os
import sys
import threading

from . import launch, notes, places, shutdown

MYPY = False
if MYPY:
    from typing import Any, Dict, List, Set


class _Spy(object):
    """Notes each module that is looked for, whether or not it is there."""

    def __init__(self):
        # type: () -> None
        self.names = set()  # type: Set[str]

    def find_spec(self, name, *_):
        # type: (str, *Any) -> None
        self.names.add(name)

    find_module = find_spec


def _only_for_one_child(plain, name):
    # type: (Any, str) -> Any
    def wait(*args):
        # type: (*Any) -> Any
        if name in ("wait", "wait3") or args[0] <= 0:
            notes.write(needs_new_process=True)
            os._exit(1)
        return plain(*args)

    return wait


class Warm(object):
    def __init__(self, imports):
        # type: (List[str]) -> None
        launch.stand_in_folder(0, [])
        spy = _Spy()  # type: Any
        sys.meta_path.insert(0, spy)
        for statement in imports:
            exec(statement, {})
        sys.meta_path.remove(spy)
        self._sought = spy.names
        self._had_children = shutdown.has_children()
        self._folders = [path for top in (places.HOME, places.TMP) for path, _, _ in os.walk(top)]

    def get_ready(self):
        # type: () -> bool
        """False if a fork, which loses every other thread, could miss one that a script needs.

        BLAS pools stop at a fork and start again on demand, hence the trial. One native thread is
        allowed in a build with the parameter server, whose brpc starts a metrics timer.
        """
        sys.stdout.flush()
        sys.stderr.flush()
        if hasattr(gc, "freeze"):
            gc.freeze()  # or each fork's collections would copy the whole heap
        trial = os.fork()
        if trial == 0:
            os._exit(0)
        os.waitpid(trial, 0)
        cores = (sys.modules.get("paddle.%s.core" % name) for name in ("base", "fluid"))
        allowed = 1 + any(hasattr(core, "DistFleetWrapper") for core in cores)
        return threading.active_count() == 1 and len(os.listdir("/proc/self/task")) <= allowed

    def facts(self):
        # type: () -> Dict[str, Any]
        paddle = sys.modules["paddle"]
        has_fluid = os.path.isdir(paddle.__path__[0] + "/fluid")
        return {
            "lacks_fluid": has_fluid and "paddle.fluid" not in sys.modules,
            "names": dir(paddle),
            "sought": [name for name in self._sought | set(sys.modules) if "." not in name],
        }

    def restore_folders(self):
        # type: () -> None
        """Make the folders that the import made, in the repro's new HOME and TMPDIR."""
        for path in self._folders:
            if not os.path.isdir(path):
                os.mkdir(path)

    def run(self, scripts, may_leave):
        # type: (List[List[str]], bool) -> Any
        """In a fork: run each script with its arguments, and return the exit status."""
        for name in ("random", "numpy.random"):
            if name in sys.modules:
                sys.modules[name].seed()
        if self._had_children:  # 1.8 leaves one unreaped, and a fork cannot inherit it
            for name in ("wait", "wait3", "waitpid", "wait4"):
                setattr(os, name, _only_for_one_child(getattr(os, name), name))
        if len(scripts) > 1:
            return shutdown.share(scripts)
        return shutdown.alone(scripts[0], may_leave)

"""A process that has imported Paddle, kept so that a fork of it acts like a new one."""

import atexit
import ctypes
import gc
import os
import random
import sys
import threading

import agent_launch

MYPY = False
if MYPY:
    from typing import Any, Dict, List

_STATEFUL = (".framework", ".executor", ".core", ".tracer", ".program_translator")
"""The modules that hold Paddle's programs, scopes and tracer."""


def _native_threads():
    # type: () -> int
    return len(os.listdir("/proc/self/task"))


class Warm(object):
    def __init__(self, root, modules):
        # type: (str, List[str]) -> None
        self.root = root
        self.spared = {}  # type: Dict[str, Any]
        self.quick_exit = False
        self.status = None  # type: Any
        self.exit = ctypes.PyDLL(None).exit  # C's, which runs the destructors
        atexit.register(self._shorten_shutdown)  # first in, so it runs after every other handler
        sys.dont_write_bytecode = False  # only the agent's own folder must stay clean
        sys.argv[:] = ["repro.py"]  # old releases hand it to their flag parser
        for module in modules:
            __import__(module)
        has_fluid = os.path.isdir(sys.modules["paddle"].__path__[0] + "/fluid")
        self.lacks_fluid = has_fluid and "paddle.fluid" not in sys.modules
        self.folders = [path for top in ("/home", "/tmp") for path, _, _ in os.walk(root + top)]
        self.can_fork = self._has_no_workers()
        for name, loaded in list(sys.modules.items()):
            stateful = name.startswith("paddle") and name.endswith(_STATEFUL)
            if not stateful and name not in ("__main__", "sys", "builtins", "__builtin__"):
                self.spared[name] = loaded
        ctypes.pythonapi.Py_IncRef(ctypes.py_object(self))
        sys.stdout.flush()
        sys.stderr.flush()
        if hasattr(gc, "freeze"):
            gc.freeze()

    def _has_no_workers(self):
        # type: () -> bool
        """A fork loses every other thread, so there must be none that a script could need.

        BLAS pools stop at a fork and start again on demand, hence the trial. One native thread is
        allowed: 2.x starts brpc's metrics timer.
        """
        trial = os.fork()
        if trial == 0:
            os._exit(0)
        os.waitpid(trial, 0)
        return threading.active_count() == 1 and _native_threads() <= 2

    def restore_folders(self):
        # type: () -> None
        """Make the folders that the import made, in the repro's new HOME and TMPDIR."""
        for path in self.folders:
            if not os.path.isdir(path):
                os.mkdir(path)

    def run(self, argv, teardown):
        # type: (List[str], bool) -> Any
        random.seed()
        if "numpy.random" in sys.modules:
            sys.modules["numpy.random"].seed()
        threads = _native_threads()
        atexit.register(self._exit_if_failed)  # after the script's handlers, before Paddle's
        self.status = agent_launch.run(self.root, argv)
        self.quick_exit = not teardown and _native_threads() == threads
        return self.status

    def _exit_if_failed(self):
        # type: () -> None
        """A script that failed has its verdict, which Paddle's clean-up cannot change."""
        if self.quick_exit and self.status:
            sys.stdout.flush()
            sys.stderr.flush()
            os._exit(self.status if isinstance(self.status, int) else 1)

    def _shorten_shutdown(self):
        # type: () -> None
        """Spare the preloaded library modules, which cost more to take apart than a repro to run.

        The script's objects, Paddle's global state and every C++ object are still destroyed.
        """
        if not self.quick_exit:
            self.spared.clear()
            return
        sys.stdout.flush()
        sys.stderr.flush()
        for name in self.spared:
            sys.modules.pop(name, None)
        sys.__dict__["last_of_all"] = _ExitWhenDropped(self.exit)


class _ExitWhenDropped(object):
    """`sys` is the last module to be cleared; what follows only frees Python's own tables."""

    def __init__(self, exit):
        # type: (Any) -> None
        self.collect, self.exit = gc.collect, exit

    def __del__(self):
        # type: () -> None
        self.collect()
        self.exit(0)

"""Noticing the failures that leave the exit status at 0: those of threads and child processes.

Every Python in a repro's process tree runs `install` as it starts. It loads no outside library,
since the order in which those are loaded can be a bug.
"""

import atexit
import os
import sys
import threading

from . import notes, places

MYPY = False
if MYPY:
    from typing import Any

_FAULTS = (4, 6, 7, 8, 11)
"""SIGILL, SIGABRT, SIGBUS, SIGFPE and SIGSEGV. Other signals are how a parent ends its children."""
_finalizing = []  # type: Any
own_handlers = []  # type: Any
launchers = []  # type: Any
"""The id of the process that runs the script, which writes its own ending."""


def _note_exception(where, kind, error, traceback):
    # type: (str, Any, Any, Any) -> None
    if _finalizing:
        return
    raised = notes.raised(kind, error, traceback)
    if not issubclass(kind, SystemExit) or (error.code and raised["in_script"]):
        notes.write(where=where, pid=os.getpid(), **raised)


def _note_status(pid, status):
    # type: (int, int) -> None
    if os.WIFEXITED(status) and os.WEXITSTATUS(status) - 128 in _FAULTS:
        status = os.WEXITSTATUS(status) - 128  # as a shell reports its command's crash
    if status and _is_a_librarys_command():
        notes.write(excused=pid)
    elif os.WIFSIGNALED(status) and os.WTERMSIG(status) in _FAULTS:
        notes.write(where="child", pid=pid, status=status)


def _is_a_librarys_command():
    # type: () -> bool
    """Whether a library, and not the repro, is waiting for a command, and so reads its status.

    Paddle 2.0 runs `python -c "import cv2"` to learn whether it may import that.
    """
    frame, through_subprocess = sys._getframe(), False  # type: Any, bool
    while frame:
        path = frame.f_code.co_filename
        if "-packages/" in path or "/paddle/" in path or path.startswith(places.JOB):
            return through_subprocess and not path.startswith(places.JOB)
        through_subprocess = through_subprocess or path.endswith("/subprocess.py")
        frame = frame.f_back
    return False


def _watched(function, where):
    # type: (Any, str) -> Any
    def run(*args, **keywords):
        # type: (*Any, **Any) -> Any
        try:
            return function(*args, **keywords)
        except BaseException:
            if _finalizing is not None:  # Python 2 blanks a module's globals at exit
                _note_exception(where, *sys.exc_info())
            raise

    return run


def _watch_run(worker, method, where):
    # type: (Any, str, str) -> None
    """Threads and multiprocessing catch what `run` raises, so look before they do."""
    plain = getattr(worker, method)

    def bootstrap(self, *args, **keywords):
        # type: (Any, *Any, **Any) -> Any
        self.run = _watched(self.run, where)
        try:
            return plain(self, *args, **keywords)
        finally:
            self.__dict__.pop("run", None)  # the cycle would keep its target alive

    setattr(worker, method, bootstrap)


def _watch_multiprocessing():
    # type: () -> None
    module = sys.modules.get("multiprocessing.process")  # type: Any
    if module:
        _watch_run(getattr(module, "BaseProcess", None) or module.Process, "_bootstrap", "child")


def _forked(pid):
    # type: (int) -> None
    if pid == 0:
        _watch_multiprocessing()


def _after(module, name, look):
    # type: (Any, str, Any) -> None
    plain = getattr(module, name)
    setattr(module, name, _After(plain, look))


class _After(object):
    """Not a function, which would become a method where a library keeps it in a class."""

    def __init__(self, plain, look):
        # type: (Any, Any) -> None
        self.plain, self.look = plain, look

    def __call__(self, *args, **keywords):
        # type: (*Any, **Any) -> Any
        result = self.plain(*args, **keywords)
        try:
            self.look(result)
        except Exception:  # at exit, when this module is gone
            pass
        return result


class _Handler(object):
    """An exit handler of the repro's or of Paddle's, whose exception Python would only print."""

    def __init__(self, function):
        # type: (Any) -> None
        self.function = function

    def __call__(self, *args, **keywords):
        # type: (*Any, **Any) -> Any
        return _watched(self.function, "exit")(*args, **keywords)

    def __eq__(self, other):
        # type: (Any) -> bool
        return bool(self.function == other)


def _watch_atexit():
    # type: () -> None
    plain = atexit.register  # type: Any

    def register(function, *args, **keywords):
        # type: (Any, *Any, **Any) -> Any
        caller = sys._getframe(1).f_code.co_filename
        own = caller.startswith(places.JOB + "/work")
        own_handlers.extend([function] * own)
        plain(_Handler(function) if own or "/paddle/" in caller else function, *args, **keywords)
        return function

    atexit.__dict__["register"] = register


def _watch_subprocess():
    # type: () -> None
    """Keep a child within sight when it is given variables of its own."""
    popen = __import__(
        "subprocess"
    ).Popen  # only now, since it keeps the `os.waitpid` that it finds
    plain = popen.__init__

    def start(self, *args, **keywords):
        # type: (Any, *Any, **Any) -> None
        variables = keywords.get("env")
        if variables is not None and places.SITE not in variables.get("PYTHONPATH", ""):
            search = filter(None, [places.SITE, variables.get("PYTHONPATH")])
            keywords["env"] = dict(variables, PYTHONPATH=os.pathsep.join(search))
        plain(self, *args, **keywords)

    popen.__init__ = start


def _watch_import():
    # type: () -> None
    """Keep a marker file in place while Paddle is first imported: a slow import is no hang."""
    builtins = sys.modules.get("__builtin__") or sys.modules["builtins"]  # type: Any
    plain = builtins.__import__

    def marking(name, *args, **keywords):
        # type: (str, *Any, **Any) -> Any
        if name.partition(".")[0] != "paddle":
            return plain(name, *args, **keywords)
        if builtins.__import__ is marking:
            builtins.__import__ = plain
        marker = "%s/%d-%d" % (places.IMPORTING, os.getpid(), id(keywords))
        os.mkdir(marker)
        try:
            return plain(name, *args, **keywords)
        finally:
            os.rmdir(marker)
            notes.which_paddle()

    builtins.__import__ = marking


def install():
    # type: () -> None
    atexit.register(_finalizing.append, True)  # daemon threads may fail as their modules vanish
    _watch_atexit()
    _watch_import()
    inner = "_bootstrap_inner" if sys.version_info[0] > 2 else "_Thread__bootstrap_inner"
    _watch_run(threading.Thread, inner, "thread")
    low = sys.modules.get("_thread") or sys.modules["thread"]  # type: Any
    start, plain = low.start_new_thread, sys.excepthook
    low.start_new_thread = lambda function, *rest: start(_watched(function, "thread"), *rest)

    def excepthook(*raised):
        # type: (*Any) -> None
        if os.getpid() not in launchers:
            _note_exception("child", *raised)
        plain(*raised)

    sys.excepthook = excepthook
    _after(os, "fork", _forked)
    _after(os, "system", lambda status: _note_status(0, status))
    for name in ("wait", "waitpid", "wait3", "wait4"):
        _after(os, name, lambda ended: _note_status(*ended[:2]))
    _watch_subprocess()
    with open("/proc/self/cmdline", "rb") as command:
        if b"\0--multiprocessing-fork" in command.read():
            __import__("multiprocessing.process")
            _watch_multiprocessing()
    _run_hidden_hook()


def _run_hidden_hook():
    # type: () -> None
    """Run the `sitecustomize` that the agent's own stands in front of."""
    for folder in sys.path:
        hook = folder + "/sitecustomize.py"
        if folder != places.SITE and os.path.isfile(hook):
            with open(hook, "rb") as file:
                exec(compile(file.read(), hook, "exec"), {"__file__": hook})
            break

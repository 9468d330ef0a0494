"""Run a script as `python repro.py` would, and write down how it ended."""

import marshal
import mmap
import os
import sys

from . import notes, places, watch

MYPY = False
if MYPY:
    from typing import Any, List

_launcher = sys.modules["__main__"]  # Python 2 blanks a module's globals when it is dropped


def stand_in_folder(index, args):
    # type: (int, List[str]) -> str
    path = places.script(index)
    folder = sys.path[0] = os.path.dirname(path)
    os.chdir(folder)
    sys.path_importer_cache.pop(folder, None)
    sys.argv[:] = [path] + args
    return path


def _code(index):
    # type: (int) -> Any
    if os.path.exists(places.code(index)):
        with open(places.code(index), "rb") as file:
            return marshal.loads(file.read())
    with open(places.script(index), "rb") as file:  # it will not compile, and this says why
        return compile(file.read(), places.script(index), "exec", 0, True)


def run(index, args):
    # type: (int, List[str]) -> Any
    """Run a job's script, and return what to give to sys.exit."""
    pid, path = os.getpid(), stand_in_folder(index, args)
    main = sys.modules["__main__"] = type(sys)("__main__")
    main.__file__ = path
    main.__dict__["__builtins__"] = _launcher.__dict__["__builtins__"]
    with open(places.marks(index), "r+b") as file:
        main.__dict__[places.MARKS_NAME] = mmap.mmap(file.fileno(), 0)
    watch.launchers.append(pid)
    notes.which_paddle()
    try:
        exec(_code(index), main.__dict__)
    except BaseException:
        kind, error, traceback = sys.exc_info()  # type: Any, Any, Any
        traceback = traceback.tb_next
        if isinstance(error, SystemExit):
            _ended(pid, index, ending="finished", exited=notes.frames(traceback))
            return error.code
        _ended(pid, index, **notes.raised(kind, error, traceback))
        error.__traceback__ = traceback
        sys.last_type, sys.last_value, sys.last_traceback = kind, error, traceback
        sys.excepthook(kind, error, traceback)
        return 1
    _ended(pid, index, ending="finished")
    return None


def _ended(pid, index, **note):
    # type: (int, int, **Any) -> None
    notes.which_paddle()
    if os.getpid() == pid:  # and not a child that the script forked
        notes.write(script=index, **note)


def main():
    # type: () -> Any
    return run(0, sys.argv[1:])

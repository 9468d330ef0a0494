"""Run a script as `python repro.py` would, and write down how it ended.

The note goes to a file by name, since the script may close any descriptor. Only modules that
the interpreter has already loaded are imported before the script runs.
"""

import os
import sys

MYPY = False
if MYPY:
    from typing import Any, Dict, List, Optional

NOTE = "/note.json"
IMPORTING = "/importing"
_MESSAGE_LIMIT = 200000
_launcher = sys.modules["__main__"]  # Python 2 blanks a module's globals when it is dropped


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


def _is_last(node, line):
    # type: (Any, int) -> bool
    """Whether nothing of its function, or of the module, comes after the statement at `line`."""
    last = True
    while True:
        blocks = [getattr(node, name, None) or [] for name in ("body", "orelse", "finalbody")]
        blocks += [[handler] for handler in getattr(node, "handlers", [])]
        begun = [(s, s is block[-1]) for block in blocks for s in block if s.lineno <= line]
        if not begun:
            return last
        kind = type(node).__name__
        last = kind == "FunctionDef" or (last and kind not in ("For", "While"))
        node, ends_block = max(reversed(begun), key=lambda pair: pair[0].lineno)
        last = last and ends_block


def _early_exit(source, path, traceback):
    # type: (bytes, str, Any) -> Optional[str]
    """Why a successful sys.exit is no pass: it skipped some of the script."""
    import ast

    while traceback:
        line = traceback.tb_lineno
        if traceback.tb_frame.f_code.co_filename == path and not _is_last(ast.parse(source), line):
            return "exited at line %d, before its end" % line
        traceback = traceback.tb_next
    return None


def _innermost_file(traceback):
    # type: (Any) -> Any
    while traceback and traceback.tb_next:
        traceback = traceback.tb_next
    return traceback and traceback.tb_frame.f_code.co_filename


def _pause_clock_for_import(root):
    # type: (str) -> None
    """Keep a marker file in place while Paddle is first imported: a slow import is no hang."""
    builtins = sys.modules.get("__builtin__") or sys.modules["builtins"]  # type: Any
    plain = builtins.__import__

    def marking(name, *args, **keywords):
        # type: (str, *Any, **Any) -> Any
        if name.partition(".")[0] != "paddle" or "paddle" in sys.modules:
            return plain(name, *args, **keywords)
        if builtins.__import__ is marking:
            builtins.__import__ = plain
        open(root + IMPORTING, "w").close()
        try:
            return plain(name, *args, **keywords)
        finally:
            os.unlink(root + IMPORTING)

    builtins.__import__ = marking


def run(root, argv):
    # type: (str, List[str]) -> Any
    """Run the script `argv[0]`, and return what to give to sys.exit."""
    pid, path = os.getpid(), argv[0]
    with open(path, "rb") as file:
        source = file.read()
    main = sys.modules["__main__"] = type(sys)("__main__")
    main.__file__ = path
    main.__dict__["__builtins__"] = _launcher.__dict__["__builtins__"]
    sys.argv[:] = argv
    sys.path[0] = os.path.dirname(path)
    note = {"ending": "finished"}  # type: Dict[str, Any]
    status = None  # type: Any
    try:
        exec(compile(source, path, "exec", 0, True), main.__dict__)
    except BaseException:
        kind, error, traceback = sys.exc_info()  # type: Any, Any, Any
        traceback = traceback.tb_next
        if isinstance(error, SystemExit):
            status = error.code
            early = not status and _early_exit(source, path, traceback)
            if early:
                note = {"ending": "stopped", "message": early}
        else:
            status = 1
            classes = [base.__name__ for base in getattr(kind, "__mro__", [kind, None])[:-1]]
            note = {"ending": "exception", "classes": classes, "message": _text(error)}
            note["in_script"] = _innermost_file(traceback) in (path, None)
        _write(root, pid, note)
        if note["ending"] == "exception":
            error.__traceback__ = traceback
            sys.last_type, sys.last_value, sys.last_traceback = kind, error, traceback
            sys.excepthook(kind, error, traceback)
    else:
        _write(root, pid, note)
    return status


def _write(root, pid, note):
    # type: (str, int, Dict[str, Any]) -> None
    import json

    if os.getpid() == pid:  # and not a child that the script forked
        with open(root + NOTE, "w") as file:
            file.write(json.dumps(note))


if __name__ == "__main__":
    _pause_clock_for_import(sys.argv[1])
    sys.exit(run(sys.argv[1], sys.argv[2:]))

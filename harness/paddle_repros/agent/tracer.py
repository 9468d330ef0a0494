"""Run each program in programs.json in a fork, and write down what it uses of Paddle.

Python functions are seen by a profiler, and operators in Paddle's own log. Both go down one pipe
as they happen, so a crash or a hang loses nothing that came before it.
"""

import ast
import glob
import json
import os
import re
import signal
import sys
import threading

import paddle

MYPY = False
if MYPY:
    from typing import Any, Dict, List, Set

PACKAGE = os.path.dirname(paddle.__file__) + "/"
_OPERATOR = re.compile(
    r"(\w+) API kernel key|\bOp\((?:\w+_op\.)?(\w+)\), [iI]nputs|Begin run op \w+_op\.(\w+)"
    r"|Add (\w+) op into program|(?:execute grad op|Trace Op:|infer shape on) (\w+)|op type:(\w+),"
)
_USED = re.compile(r"USED (\S+) (\S+)$")
_tops = {}  # type: Dict[str, Any]


def _is_the_scripts(frame):
    # type: (Any) -> bool
    return frame is not None and frame.f_code.co_filename.endswith("/traced.py")


def _is_paddles(method):
    # type: (Any) -> bool
    return type(getattr(method, "__self__", None)).__module__.startswith("paddle")


def _profiler(pipe):
    # type: (int) -> Any
    told = set()  # type: Set[Any]

    def tell(*used):
        # type: (*Any) -> None
        if used not in told:
            told.add(used)
            os.write(pipe, ("\nUSED %s %s\n" % used).encode("utf-8"))

    def look(frame, event, callee):
        # type: (Any, str, Any) -> None
        code = frame.f_code
        if event == "call" and code.co_filename.startswith(PACKAGE):
            if code.co_name != "<module>":
                tell(code.co_filename[len(PACKAGE) :], code.co_firstlineno)
            if _is_the_scripts(frame.f_back) and code.co_name.startswith("__"):
                tell("method", code.co_name)
            tell("name", code.co_name)
        elif event == "c_call" and _is_the_scripts(frame) and _is_paddles(callee):
            tell("name", callee.__name__)

    return look


def _run(sources, seconds, pipe):
    # type: (List[str], int, int) -> None
    os.setsid()
    os.dup2(pipe, 1)
    os.dup2(pipe, 2)
    signal.alarm(seconds)
    path = sys.argv[0] = os.path.abspath("traced.py")
    look = _profiler(pipe)
    threading.setprofile(look)
    for source in sources:
        with open(path, "wb") as file:  # `to_static` reads it
            file.write(source.encode("utf-8"))
        __import__("linecache").clearcache()
        main = sys.modules["__main__"] = type(sys)("__main__")
        main.__file__ = path
        sys.setprofile(look)
        try:
            exec(compile(source, path, "exec"), vars(main))
        except BaseException:
            pass
        sys.setprofile(None)


def _top_level(path, line):
    # type: (str, int) -> List[str]
    if path not in _tops:
        with open(PACKAGE + path, "rb") as file:
            body = ast.parse(file.read()).body
        _tops[path] = [
            (min(n.lineno for n in [node] + getattr(node, "decorator_list", [])), node)
            for node in body
        ]
    holders = [node for start, node in _tops[path] if start <= line][-1:]
    return [getattr(node, "name", "<module>") for node in holders]


def _families():
    # type: () -> Dict[str, Set[str]]
    """From a kernel's name, in lower case, to the headers that declare it."""
    found = {}  # type: Dict[str, Set[str]]
    for path in glob.glob(PACKAGE + "include/paddle/phi/kernels/*_kernel.h"):
        with open(path, "rb") as file:
            text = file.read().decode("utf-8", "replace")
        family = re.sub(r"(_grad)?_kernel\.h", "", os.path.basename(path))
        for names in re.findall(r"(\w+)Kernel\b|(?m:^)DECL\w+\(\s*(\w+)", text):
            found.setdefault("".join(names).lower(), set()).add(family)
    return found


def _read(log, sources, families):
    # type: (Any, List[str], Dict[str, Set[str]]) -> Dict[str, Any]
    operators, used = set(), set()  # type: Set[str], Set[Any]
    for line in (raw[:400].decode("utf-8", "replace") for raw in log):
        used.update(_USED.findall(line))
        operators.update("".join(names) for names in _OPERATOR.findall(line))
    written = set(re.findall(r"\.(\w+)\(", "".join(sources)))
    functions, methods = {}, set()  # type: Dict[str, Set[str]], Set[str]
    for what, which in used:
        if what.endswith(".py"):
            functions.setdefault(what, set()).update(_top_level(what, int(which)))
        elif what == "method" or which in written:
            methods.add(which)
    return {
        "functions": {path: sorted(functions[path]) for path in sorted(functions)},
        "methods": sorted(methods - {"__init__", "__call__", "__enter__", "__exit__", "__del__"}),
        "operators": sorted(operators),
        "kernels": sorted(
            {f for name in operators for f in families.get(name.replace("_", ""), ())}
        ),
    }


def _trace(sources, seconds, families):
    # type: (List[str], int, Dict[str, Set[str]]) -> Dict[str, Any]
    log, pipe = os.pipe()
    watcher = os.fork()
    if watcher == 0:  # it ends what the program leaves behind, which would hold the pipe open
        try:
            pid = os.fork()
            if pid == 0:
                _run(sources, seconds, pipe)
            else:
                os.waitpid(pid, 0)
                os.killpg(pid, signal.SIGKILL)
        finally:
            os._exit(0)
    os.close(pipe)
    with os.fdopen(log, "rb") as lines:
        found = _read(lines, sources, families)
    os.wait()
    return found


def main():
    # type: () -> None
    with open("programs.json") as file:
        programs = json.load(file)
    families = _families()
    found = [_trace(sources, seconds, families) for sources, seconds in programs]
    with open("uses.json", "w") as file:
        json.dump(found, file)
    os._exit(0)


if __name__ == "__main__":
    main()

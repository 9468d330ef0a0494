"""Evidence that a script made its checks: running to its end is not enough for a pass.

A check is an `assert`, a call of `assert...()`, or an `if` that only leads to a `raise`. Each is
compiled with a statement beside it that sets a byte in a shared file, so it is seen from threads
and forks too, and after a crash.
"""

import ast
import os

from . import places

MYPY = False
if MYPY:
    from typing import Any, List, Optional, Set, Tuple

BEGUN, DONE = "?", "!"
_FUNCTIONS = ("FunctionDef", "AsyncFunctionDef")
_TRIES = ("Try", "TryStar", "TryExcept", "TryFinally")
_STANDARD = (os.path.dirname(os.__file__), "<frozen")


def _kind(node):
    # type: (Any) -> str
    return type(node).__name__


def _name(node):
    # type: (Any) -> str
    return getattr(node, "attr", "") or getattr(node, "id", "")


def _is_main_guard(node):
    # type: (Any) -> bool
    return _kind(node) == "If" and _name(getattr(node.test, "left", None)) == "__name__"


def _is_assertion(node):
    # type: (Any) -> bool
    if _kind(node) == "Assert":  # `assert False` marks a line that must not be reached
        constant = _kind(node.test) in ("Constant", "NameConstant", "Num")
        return not constant and _name(node.test) != "False"
    call = node.value if _kind(node) == "Expr" else None
    return _name(getattr(call, "func", None)).startswith("assert")


def _is_guard(node):
    # type: (Any) -> bool
    return _kind(node) == "If" and not node.orelse and _kind(node.body[-1]) == "Raise"


def _last_lines(body):
    # type: (List[Any]) -> Set[int]
    """The lines of the statement that always comes last in `body`, if there is one."""
    last = body[-1]
    if not hasattr(last, "body"):
        return {getattr(node, "lineno", last.lineno) for node in ast.walk(last)}
    plain = _is_main_guard(last) or _kind(last) in ("With",) + _TRIES
    return _last_lines(last.body) if plain and not getattr(last, "orelse", None) else set()


class Program(object):
    """A script, compiled to leave marks."""

    def __init__(self, source, path):
        # type: (bytes, str) -> None
        self.path = path
        self.size = 1
        self.checks = []  # type: List[Tuple[int, int, Optional[int]]]
        """Each one's mark, its line, and the mark of the function that always makes it."""
        self.tests = []  # type: List[Tuple[int, str]]
        """Functions that hold a check, or are named as tests, and that the script never names."""
        tree = ast.parse(source, path)
        nodes = list(ast.walk(tree))  # type: List[Any]
        self._named = set(map(_name, nodes))
        self._last = set()  # type: Set[int]
        for node in nodes:
            if _kind(node) in ("Module",) + _FUNCTIONS and node.body:
                self._last |= _last_lines(node.body)
        self._visit(tree, 0)
        self.code = compile(tree, path, "exec", 0, True)

    def _mark(self, number, sign, beside):
        # type: (int, str, Any) -> Any
        text = "%s[%d:%d] = b'%s'" % (places.MARKS_NAME, number, number + 1, sign)
        statement = ast.parse(text).body[0]
        for node in ast.walk(statement):
            node.__dict__.update(lineno=beside.lineno, end_lineno=beside.lineno)
        return statement

    def _next(self):
        # type: () -> int
        self.size += 1
        return self.size - 1

    def _visit(self, node, owner):
        # type: (Any, Optional[int]) -> None
        """`owner` is None where the script may rightly never go."""
        for field in ("body", "orelse", "finalbody", "handlers", "cases"):
            branch = field in ("orelse", "handlers", "cases") or (
                _kind(node) == "If" and not _is_main_guard(node)
            )
            inner, marked = None if branch else owner, []
            for statement in getattr(node, field, ()):
                if _kind(statement) in _FUNCTIONS:
                    self._visit_function(statement, node)
                else:
                    self._visit(statement, inner)
                marked += self._with_marks(statement, inner)
            if marked:
                setattr(node, field, marked)

    def _with_marks(self, statement, owner):
        # type: (Any, Optional[int]) -> List[Any]
        if not (_is_assertion(statement) or _is_guard(statement)):
            return [statement]
        number = self._next()
        self.checks.append((number, statement.lineno, owner))
        begun, done = (self._mark(number, sign, statement) for sign in (BEGUN, DONE))
        return [done, statement] if _is_guard(statement) else [begun, statement, done]

    def _visit_function(self, function, parent):
        # type: (Any, Any) -> None
        if function.name == "__del__":  # it may run when the script's globals are gone
            return
        number, before = self._next(), len(self.checks)
        self._visit(function, number)
        checks = len(self.checks) > before
        if _kind(parent) == "ClassDef":  # a framework may call any other method
            names = [parent.name] + list(map(_name, parent.bases))
            test = function.name.startswith("test") and any("Test" in name for name in names)
        else:
            test = function.name.startswith("test") or function.name == "main"
            test = test or (checks and not function.decorator_list)
        if test and function.name not in self._named:
            self.tests.append((number, function.name))
        if test or checks:
            start = int(ast.get_docstring(function) is not None)
            function.body.insert(start, self._mark(number, DONE, function.body[0]))

    def early_exit(self, frames):
        # type: (List[Tuple[str, int]]) -> Optional[str]
        """Why a successful sys.exit is no pass: it may have skipped some of the script."""
        lines = [line for path, line in frames if path == self.path]
        for line in reversed(lines):
            if line not in self._last:
                return "exited at line %d, before its end" % line
        for path, _ in frames[-1:]:
            if path != self.path and (not path.startswith(_STANDARD) or "-packages/" in path):
                return "exited in %s, before its end" % os.path.basename(path)
        return None

    def skipped(self, marks):
        # type: (str) -> Optional[str]
        """Why a script that ran to its end is no pass."""
        for number, name in self.tests:
            if marks[number] != DONE:
                return "never called %s()" % name
        for number, line, owner in self.checks:
            if marks[number] == BEGUN:
                return "went on after its check at line %d failed" % line
            if marks[number] != DONE and owner is not None and (not owner or marks[owner] == DONE):
                return "never reached its check at line %d" % line
        if self.checks and all(marks[number] != DONE for number, _, _ in self.checks):
            return "reached none of its checks"
        return None

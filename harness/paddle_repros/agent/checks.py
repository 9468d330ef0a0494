"""Evidence that a script made its checks: running to its end is not enough for a pass.

A check is an `assert`, a call of `assert...()`, or an `if` that only leads to a `raise`. Each is
compiled with statements beside it that set bytes in a shared file, so they are seen from threads
and forks too, and after a crash.
"""

import ast
import os

from . import places, shapes

MYPY = False
if MYPY:
    from typing import Any, List, Optional, Set, Tuple

_STANDARD = (os.path.dirname(os.__file__), "<frozen")
_SET = "!"
# Byte 0 is set except where the script expects a check to fail. It is what a failure copies.
_MARK = "MARKS[{0}:{0} + 1] = b'!'"
_FAILED = "MARKS[{0}:{0} + 1] = max(MARKS[{0}:{0} + 1], MARKS[0:1])"
_WATCHED = "try:\n    pass\nexcept AssertionError:\n    " + _FAILED + "\n    raise"
_LINE_WIDTH = 7
_AT_LINE = "MARKS[1:8] = b'{0:7d}'"
_EXPECTING = "try:\n    MARKS[0:1] = b' '\nfinally:\n    MARKS[0:1] = b'!'"


def _statement(template, number, beside):
    # type: (str, int, Any) -> Any
    statement = ast.parse(template.format(number).replace("MARKS", places.MARKS_NAME)).body[0]
    for node in ast.walk(statement):
        if "lineno" in node._attributes:  # the others are shared with every tree
            node.__dict__.update(lineno=beside.lineno, end_lineno=beside.lineno)
            node.__dict__.update(col_offset=0, end_col_offset=0)
    return statement


def _mark_lines(node):
    # type: (Any) -> None
    """A crash or a hang leaves no traceback. Functions stay as they are, for Paddle to trace."""
    for field in ("body", "orelse", "finalbody", "handlers"):
        marked, line = [], 0
        for statement in shapes.block(node, field):
            kind = shapes.kind(statement)
            if kind not in shapes.FUNCTIONS + ("ClassDef",):
                _mark_lines(statement)
            first = shapes.kind(node) == "Module" and shapes.must_come_first(statement)
            if statement.lineno != line and kind != "ExceptHandler" and not first:
                marked.append(_statement(_AT_LINE, statement.lineno, statement))
            marked.append(statement)
            line = statement.lineno
        if marked:
            setattr(node, field, marked)


def last_line(marks):
    # type: (str) -> List[int]
    """That of the last statement begun outside any function, if one was."""
    return [int(word) for word in marks[1 : 1 + _LINE_WIDTH].split() if word.isdigit()]


class Program(object):
    """A script, compiled to leave marks."""

    def __init__(self, source, path):
        # type: (bytes, str) -> None
        self.path = path
        self.blank = _SET + " " * _LINE_WIDTH
        self._checks = []  # type: List[Tuple[int, int, int, Optional[int]]]
        """Each one's line, its marks for done and failed, and that of the function that owes it."""
        self._tests = []  # type: List[Tuple[int, str]]
        """The functions that have to be called."""
        tree = ast.parse(source, path)
        self._used = shapes.names_used(tree)
        self._last = set()  # type: Set[int]
        self._swallowed = []  # type: List[Tuple[int, int]]
        self._forbidden = []  # type: List[Tuple[int, int]]
        self._has_checks = shapes.holds_check(tree)
        self._vacuous = []  # type: List[int]
        nodes = list(ast.walk(tree))  # type: List[Any]
        for node in nodes:
            if shapes.kind(node) in ("Module",) + shapes.FUNCTIONS and node.body:
                self._last |= shapes.last_lines(node.body)
            if shapes.kind(node) == "Assert" and shapes.is_always_true(node.test):
                self._vacuous.append(node.lineno)
        self._visit(tree, 0)
        _mark_lines(tree)
        self.code = compile(tree, path, "exec", 0, True)

    def _next(self):
        # type: () -> int
        self.blank += " "
        return len(self.blank) - 1

    def _visit(self, node, owner):
        # type: (Any, Optional[int]) -> None
        """`owner` is None where the script may rightly never go."""
        control = shapes.expects_failure(node)
        optional = control or shapes.has_fallback(node)
        optional = optional or (shapes.kind(node) == "If" and not shapes.is_main_guard(node))
        swallowing = [] if control else list(filter(shapes.swallows, getattr(node, "handlers", ())))
        for field in ("body", "orelse", "finalbody", "handlers", "cases"):
            branch = field in ("orelse", "handlers", "cases") or (optional and field == "body")
            inner, marked, block = None if branch else owner, [], shapes.block(node, field)
            for index, statement in enumerate(block):
                leaves = shapes.is_other_route(statement)
                marks = self._marks_for(statement, inner)
                if shapes.kind(statement) in shapes.FUNCTIONS:
                    self._visit_function(statement, node, block[index + 1 :])
                else:
                    self._visit(statement, inner)
                marked += self._with_marks(statement, *marks) if marks else [statement]
                inner = None if leaves else inner
            if marked:
                setattr(node, field, marked)
        for handler in swallowing:
            self._swallowed.append((self._next(), handler.lineno))
            handler.body.insert(0, _statement(_MARK, self._swallowed[-1][0], handler))
        if shapes.may_catch_its_own_failure(node):
            self._forbidden.append((self._next(), node.body[-1].lineno))
            node.body.insert(-1, _statement(_MARK, self._forbidden[-1][0], node.body[-1]))
        if shapes.suppresses(node):
            self._checks.append((node.lineno, self._next(), self._next(), owner))
            node.body.append(_statement(_MARK, self._checks[-1][1], node.body[-1]))
        if control:
            expecting = _statement(_EXPECTING, 0, node.body[0])
            expecting.body += node.body
            node.body = [expecting]

    def _marks_for(self, statement, owner):
        # type: (Any, Optional[int]) -> Optional[Tuple[int, int]]
        if not (shapes.is_assertion(statement) or shapes.is_guard(statement)):
            return None
        done, failed = self._next(), self._next()
        self._checks.append((statement.lineno, done, failed, owner))
        return done, failed

    def _with_marks(self, check, done, failed):
        # type: (Any, int, int) -> List[Any]
        if shapes.kind(check) == "If":
            # Any other error may be raised on purpose, as by a data set for Paddle to catch.
            branch = check.orelse or check.body
            if "Assert" in ast.dump(branch[-1]):
                branch.insert(-1, _statement(_FAILED, failed, branch[-1]))
            return [_statement(_MARK, done, check), check]
        watched = _statement(_WATCHED, failed, check)
        watched.body = [check, _statement(_MARK, done, check)]
        return [watched]

    def _visit_function(self, function, parent, later):
        # type: (Any, Any, List[Any]) -> None
        name = function.name
        if name == "__del__":  # it may run when the script's globals are gone
            return
        number, checks = self._next(), shapes.holds_check(function)
        self._visit(function, number)
        yields = any(shapes.kind(node) == "Yield" for node in ast.walk(function))
        test = name.startswith("test") and not yields  # `test_reader` is test data
        if shapes.kind(parent) == "ClassDef":  # a framework may call any other method
            classes = [parent.name] + list(map(shapes.name, parent.bases))
            test = test and any("Test" in one for one in classes)
        else:
            test = test or (
                (checks or not (self._has_checks or yields)) and not function.decorator_list
            )
        replaced = any(getattr(other, "name", None) == name for other in later)
        owed = (test and (replaced or name not in self._used)) or (
            name == "main" and shapes.kind(parent) == "Module"
        )
        if owed:
            self._tests.append((number, name))
        if owed or checks:
            start = int(ast.get_docstring(function) is not None)
            function.body.insert(start, _statement(_MARK, number, function.body[0]))

    def early_exit(self, frames):
        # type: (List[Tuple[str, int]]) -> Optional[str]
        """Why a successful sys.exit is no pass: it may have skipped some of the script."""
        for path, line in reversed(frames):
            if path == self.path and line not in self._last:
                return "exited at line %d, before its end" % line
        for path, _ in frames[-1:]:
            if path != self.path and (not path.startswith(_STANDARD) or "-packages/" in path):
                return "exited in %s, before its end" % os.path.basename(path)
        return None

    def skipped(self, marks):
        # type: (str) -> Optional[str]
        """Why a script that ran to its end is no pass."""
        for line in self._vacuous:
            return "has an assert at line %d that is always true" % line
        for number, name in self._tests:
            if marks[number] != _SET:
                return "never called %s()" % name
        for number, line in self._forbidden:
            if marks[number] == _SET:
                return "went on after it caught its own failure at line %d" % line
        for line, done, failed, owner in self._checks:
            if marks[failed] == _SET:
                return "went on after its check at line %d failed" % line
            if marks[done] != _SET and owner is not None and (not owner or marks[owner] == _SET):
                return "never completed its check at line %d" % line
        for number, line in self._swallowed:
            if marks[number] == _SET:
                return "went on after it swallowed an error at line %d" % line
        if self._checks and all(marks[done] != _SET for _, done, _, _ in self._checks):
            return "completed none of its checks"
        return None

"""What a script's statements are for, read from its syntax tree on Python 2.7 or 3.x."""

import ast

MYPY = False
if MYPY:
    from typing import Any, List, Set

FUNCTIONS = ("FunctionDef", "AsyncFunctionDef")
TRIES = ("Try", "TryStar", "TryExcept", "TryFinally")
_TELLING = ("print", "write", "warn", "error", "exception", "info", "debug", "critical", "log")
_BROAD = ("Exception", "BaseException")


def kind(node):
    # type: (Any) -> str
    return type(node).__name__


def name(node):
    # type: (Any) -> str
    return getattr(node, "attr", "") or getattr(node, "id", "")


def block(node, field):
    # type: (Any, str) -> List[Any]
    """Python 2's `exec` has a `body` too, which is an expression."""
    return [] if kind(node) == "Exec" else getattr(node, field, [])


def is_main_guard(node):
    # type: (Any) -> bool
    return kind(node) == "If" and name(getattr(node.test, "left", None)) == "__name__"


def must_come_first(node):
    # type: (Any) -> bool
    text = kind(node) == "Expr" and kind(node.value) in ("Str", "Constant")
    return text or getattr(node, "module", None) == "__future__"


def _always_fails(node):
    # type: (Any) -> bool
    """`raise`, `assert False` or `sys.exit(1)`: a line that must not be reached."""
    call = getattr(node, "value", None)  # type: Any
    if kind(node) == "Expr" and name(getattr(call, "func", None)) == "exit":
        return any(_is_true_constant(status) for status in call.args)
    if kind(node) != "Assert":
        return kind(node) == "Raise"
    return kind(node.test) in ("Constant", "NameConstant", "Num") or name(node.test) == "False"


def _is_true_constant(node):
    # type: (Any) -> bool
    return kind(node) in ("Str", "Num", "Constant") and bool(ast.literal_eval(node))


def is_assertion(node):
    # type: (Any) -> bool
    if kind(node) == "Assert":
        return not _always_fails(node)
    call = node.value if kind(node) == "Expr" else None
    return name(getattr(call, "func", None)).startswith("assert")


def is_guard(node):
    # type: (Any) -> bool
    return failing_branch(node) is not None


def failing_branch(node):
    # type: (Any) -> Any
    """Of an `if` that is there only to fail."""
    if kind(node) != "If":
        return None
    branch = node.orelse or node.body
    other_route = node.orelse and any(map(holds_check, node.body))
    return branch if _always_fails(branch[-1]) and not other_route else None


def holds_check(node):
    # type: (Any) -> bool
    return any(is_assertion(inner) or is_guard(inner) for inner in ast.walk(node))


def has_fallback(node):
    # type: (Any) -> bool
    """A `try` whose every handler makes a check of its own, as for an API's other spelling."""
    handlers = getattr(node, "handlers", ())
    return bool(handlers) and all(holds_check(h) and not swallows(h) for h in handlers)


def is_other_route(node):
    # type: (Any) -> bool
    """An `if` that makes its own check and leaves, so that what follows is its `else`."""
    leaves = kind(node) == "If" and kind(node.body[-1]) in ("Return", "Continue", "Break")
    return leaves and any(map(holds_check, node.body))


def expects_failure(node):
    # type: (Any) -> bool
    """A `try` or `with` that insists on an error, as a control that a check can fail does."""
    if kind(node) == "With":
        managers = (item.context_expr for item in getattr(node, "items", [node]))
        return any("raises" in name(getattr(call, "func", None)).lower() for call in managers)
    if not getattr(node, "handlers", None):
        return False
    return _always_fails((node.orelse or node.body)[-1]) and bool(node.orelse or node.body[:-1])


def _is_broad(caught):
    # type: (Any) -> bool
    return caught is None or any(name(one) in _BROAD for one in getattr(caught, "elts", [caught]))


def may_catch_its_own_failure(node):
    # type: (Any) -> bool
    """A `try` that ends in `assert False`, or the like, with a handler that would take that too."""
    handlers = getattr(node, "handlers", ())
    if not handlers or not node.body[:-1] or not _always_fails(node.body[-1]):
        return False
    return "Assert" in ast.dump(node.body[-1]) or any(_is_broad(one.type) for one in handlers)


def suppresses(node):
    # type: (Any) -> bool
    calls = [item.context_expr for item in getattr(node, "items", ())]
    wanted = (call for call in calls if name(getattr(call, "func", None)) == "suppress")
    return any(_is_broad(caught) for call in wanted for caught in call.args)


def swallows(handler):
    # type: (Any) -> bool
    """A handler for any error at all, that does no more than mention it, or rule out one text."""

    def idle(statement):
        # type: (Any) -> bool
        called = getattr(getattr(statement, "value", None), "func", None)
        tells = kind(statement) == "Expr" and name(called).startswith(_TELLING)
        test = getattr(statement, "test", None)  # type: Any
        if kind(test) == "Compare":
            return kind(test.ops[0]) == ("In" if is_guard(statement) else "NotIn")
        value = getattr(statement, "value", None)
        empty = value is None or getattr(value, "value", 0) in (None, Ellipsis)
        bare = kind(statement) in ("Return", "Expr") and (empty or name(value) == "None")
        plain = ("Pass", "Continue", "Break", "Print", "Import", "ImportFrom")
        return tells or bare or kind(statement) in plain

    return _is_broad(handler.type) and all(map(idle, handler.body))


def is_always_true(test):
    # type: (Any) -> bool
    """As `assert (x, "why")`, `assert x or "why"` and `assert x.all` are."""
    if kind(test) == "BoolOp" and kind(test.op) == "Or":
        last = test.values[-1]
        return kind(last) == "JoinedStr" or _is_true_constant(last)
    if kind(test) == "ListComp":
        return not any(loop.ifs for loop in test.generators)
    if kind(test) == "Attribute":
        return test.attr in ("all", "any")
    return kind(test) in ("Tuple", "GeneratorExp", "Lambda")


def last_lines(body):
    # type: (List[Any]) -> Set[int]
    """The lines of the statement that always comes last in `body`, if there is one."""
    last = body[-1]
    if not hasattr(last, "body"):
        return {getattr(node, "lineno", last.lineno) for node in ast.walk(last)}
    plain = is_main_guard(last) or kind(last) in ("With",) + TRIES
    return last_lines(last.body) if plain and not getattr(last, "orelse", None) else set()


def names_used(tree):
    # type: (Any) -> Set[str]
    """Those that are called or handed on. A name alone on its line does nothing."""
    nodes = list(ast.walk(tree))  # type: List[Any]
    idle = {node.value for node in nodes if kind(node) == "Expr"}
    return {name(n) for n in nodes if kind(getattr(n, "ctx", None)) == "Load" and n not in idle}

"""Whether a fork of a process that has imported Paddle can stand in for a new interpreter."""

import ast
import functools
import re
import sys
from collections.abc import Iterable, Iterator
from itertools import takewhile
from typing import NamedTuple

_HARMLESS = sys.stdlib_module_names | {"numpy", "paddle"}
# What a fork cannot give: an import of its own, or a process that has not started yet.
_NEEDS_NEW_PROCESS = re.compile(r"\b(sys\.modules|reload|putenv|FLAGS_\w+|getpid|getppid)\b")
_COULD_NOTICE_FLUID = re.compile(
    r"""environ(?!\.get\()|["']fluid["']|(?<!t )(?<!m )paddle\.fluid"""
)
# What may act while the interpreter shuts down, or leave C++ holding a Python object after it.
_NEEDS_TEARDOWN = re.compile(
    r"\b(__del__|weakref|ctypes|threading|multiprocessing|num_workers|PyLayer|py_func)\b|_hook"
)


class Start(NamedTuple):
    preload: tuple[str, ...] = ()
    """What the warm process imports. Empty means a new interpreter."""
    teardown: bool = True


@functools.lru_cache(maxsize=4096)
def how_to_start(script: str) -> Start:
    """A script can be forked if it does nothing but harmless imports before it imports Paddle."""
    try:
        tree = ast.parse(script)
    except (SyntaxError, ValueError, RecursionError):
        return Start()
    if _NEEDS_NEW_PROCESS.search(script):
        return Start()
    opening = list(takewhile(_is_harmless, _opening_imports(tree.body)))
    if not any(_is_within(module, "paddle") for module in opening):
        return Start()
    # Before 1.8 fluid is a second slow import, which scripts make under an `if`.
    early = _COULD_NOTICE_FLUID.search(script)
    imports = (node for node in ast.walk(tree) if isinstance(node, ast.Import | ast.ImportFrom))
    modules = opening if early else _opening_imports(imports)
    fluid = any(_is_within(module, "paddle.fluid") for module in modules)
    preload = ("paddle", "paddle.fluid") if fluid else ("paddle",)
    return Start(preload, bool(_NEEDS_TEARDOWN.search(script)))


def _opening_imports(body: Iterable[ast.stmt]) -> Iterator[str]:
    """What a script imports before it does anything else."""
    for statement in body:
        if isinstance(statement, ast.Import):
            yield from (alias.name for alias in statement.names)
        elif isinstance(statement, ast.ImportFrom):
            yield from (f"{statement.module}.{alias.name}" for alias in statement.names)
        elif isinstance(statement, ast.Try):
            yield from _opening_imports(statement.body[:1])
            return
        elif not (isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)):
            return


def _is_harmless(module: str) -> bool:
    return module.partition(".")[0] in _HARMLESS


def _is_within(module: str, package: str) -> bool:
    return f"{module}.".startswith(f"{package}.")

"""Running a program, and writing down each call that it makes to a public API."""

from __future__ import annotations

import ast
import functools
import math
import os
import random
import socket
import sys
import tempfile
import types
from typing import Any

import numpy as np

from . import isolation, surface, values

_HOOK = "__record__"
_MOST_ELEMENTS = 100_000
_LITERAL_ELEMENTS = 256
"""A larger array is written down as its range alone."""
_MOST_CALLS = 2000
_MOST_ALIKE = 3


class _Unwritable(Exception):
    pass


class _Hooked(ast.NodeTransformer):
    def visit_Call(self, call: ast.Call) -> ast.Call:
        self.generic_visit(call)
        if not isinstance(call.func, ast.Name) or call.func.id not in _FRAME_READERS:
            call.func = ast.Call(ast.Name(_HOOK, ast.Load()), [call.func], [])
        return call


_FRAME_READERS = ("super", "locals", "globals", "vars", "dir", "eval", "exec")


class _Recorder:
    def __init__(self, names: dict[int, tuple[str, Any]]) -> None:
        import paddle

        self.calls: list[dict[str, Any]] = []
        self._paddle, self._names = paddle, names
        self._made: dict[int, tuple[str, str, Any]] = {}
        """The API and the source of each object that a public class made. It is kept alive."""
        self._alike: dict[Any, int] = {}

    def hook(self, function: Any) -> Any:
        owner = getattr(function, "__self__", None)
        known = id(function) in self._names or id(function) in self._made
        if (known or isinstance(owner, self._paddle.Tensor)) and self._paddle.in_dynamic_mode():
            return functools.partial(self._call, function)
        return function

    def _call(*all_args: Any, **keywords: Any) -> Any:
        self, function, *args = all_args
        inputs: list[dict[str, Any]] | None = None if isinstance(function, type) else []
        try:
            api, code = self._callee(function, inputs)
            given = [self._source(arg, inputs) for arg in args]
            given += [f"{key}={self._source(arg, inputs)}" for key, arg in keywords.items()]
        except Exception:
            return function(*args, **keywords)
        result, code = function(*args, **keywords), f"{code}({', '.join(given)})"
        if inputs is None and not isinstance(result, self._paddle.Tensor):
            self._made[id(result)] = api, code, result
        elif 0 < self._size(result) <= _MOST_ELEMENTS and self._paddle.in_dynamic_mode():
            key = (code, *((a["dtype"], *a["shape"]) for a in inputs or ()))
            self._alike[key] = self._alike.get(key, 0) + 1
            if self._alike[key] <= _MOST_ALIKE and len(self.calls) < _MOST_CALLS:
                self.calls.append({"api": api, "code": code, "inputs": inputs or []})
        return result

    def _size(self, result: Any) -> int:
        """0 if there is nothing to compare."""
        if isinstance(result, (self._paddle.Tensor, np.ndarray)):
            return int(np.prod(result.shape)) or 1
        if isinstance(result, (list, tuple)):
            return sum(map(self._size, result))
        return int(isinstance(result, (int, float, complex)))

    def _callee(self, function: Any, inputs: list[dict[str, Any]] | None) -> tuple[str, str]:
        if id(function) in self._names:
            return (self._names[id(function)][0],) * 2
        if id(function) in self._made:
            if self._size(function.parameters()) > _MOST_ELEMENTS:
                raise _Unwritable
            return self._made[id(function)][:2]
        owner = function.__self__  # a method's own __name__ may be that of its wrapper
        names = (function.__name__, *dir(self._paddle.Tensor))
        plain = (n for n in names if callable(getattr(self._paddle.Tensor, n, None)))
        name = next(n for n in plain if n[0] != "_" and getattr(owner, n) == function)
        return f"{surface.TENSOR}.{name}", f"{self._source(owner, inputs)}.{name}"

    def _source(self, value: Any, inputs: list[dict[str, Any]] | None) -> str:
        """With no `inputs`, a tensor is written as a constant."""
        if id(value) in self._made:
            return self._made[id(value)][1]
        if id(value) in self._names:
            return self._names[id(value)][0]
        if isinstance(value, self._paddle.Tensor):
            if inputs is None:
                return f"paddle.to_tensor({self._source(value.numpy(), None)})"
            inputs.append(_input(value.numpy()))
            return f"x{len(inputs) - 1}"
        if isinstance(value, np.ndarray) and value.size <= _LITERAL_ELEMENTS:
            listed = f"np.array({self._source(value.tolist(), None)}, {value.dtype.name!r})"
            return listed if value.size else f"{listed}.reshape({value.shape})"
        if isinstance(value, (list, tuple)) and len(value) <= _LITERAL_ELEMENTS:
            items = ", ".join(self._source(item, inputs) for item in value)
            return f"[{items}]" if isinstance(value, list) else f"({items}{',' * bool(value)})"
        if isinstance(value, np.generic):
            return self._source(value.item(), None)
        if type(value) is float and not math.isfinite(value):
            return f"float('{value}')"
        if value is None or type(value) in (bool, int, float, complex, str, range, type(...)):
            return repr(value)
        if isinstance(value, type(self._paddle.float32)):
            return next(f"paddle.{n}" for n, v in vars(self._paddle).items() if _is(v, value))
        raise _Unwritable


def _is(one: Any, other: Any) -> bool:
    return type(one) is type(other) and bool(one == other)


def _input(array: Any) -> dict[str, Any]:
    if array.size <= _LITERAL_ELEMENTS:
        return values.packed(array)
    if array.size > _MOST_ELEMENTS or array.dtype.kind not in "bif" or not np.isfinite(array).all():
        raise _Unwritable
    return dict(values.packed(array), data="", range=[float(array.min()), float(array.max())])


class Work(isolation.Tasks):
    """Each program is its source, and whether to go on after a statement that fails."""

    def __init__(self, job: dict[str, Any]) -> None:
        self._programs = job["programs"]
        self.count = len(self._programs)
        self._apis = job["apis"]

    def do(self, index: int) -> dict[str, Any]:
        import paddle

        source, preferred, lenient = self._programs[index]
        recorder = _Recorder(self._names(paddle, source, preferred))
        main = sys.modules["__main__"] = types.ModuleType("__main__")
        path = os.path.join(tempfile.mkdtemp(), "program.py")
        with open(path, "w", encoding="utf-8") as file:  # `to_static` reads it
            file.write(source)
        os.chdir(os.path.dirname(path))
        vars(main).update({"__file__": path, _HOOK: recorder.hook})
        for seed in (paddle.seed, np.random.seed, random.seed):
            seed(0)
        tree = ast.fix_missing_locations(_Hooked().visit(ast.parse(source)))
        parts = [tree.body]
        if lenient:
            vars(main).update(paddle=paddle, np=np)
            parts = [[statement] for statement in tree.body]
            for holder, name in ((socket.socket, "connect"), (socket, "getaddrinfo")):
                setattr(holder, name, None)  # an example may try to download
        hindered = False
        for part in parts:
            tree.body = part
            try:
                exec(compile(tree, path, "exec", dont_inherit=True), vars(main))
            except (Exception, SystemExit) as error:
                if not lenient and not (isinstance(error, SystemExit) and not error.code):
                    return values.raised(error)
                hindered = hindered or isinstance(error, (OSError, MemoryError))
        return {"ending": "finished", "calls": recorder.calls, "hindered": hindered}

    def _names(self, paddle: Any, source: str, preferred: str) -> dict[int, tuple[str, Any]]:
        """Only what the source mentions is looked up, since this is a fork."""
        found: dict[int, tuple[str, Any]] = {}
        for name in [preferred, *self._apis]:
            if name and name.rpartition(".")[2] in source and not name.startswith(surface.TENSOR):
                api = functools.reduce(getattr, name.split(".")[1:], paddle)
                found.setdefault(id(api), (name, api))
        return found

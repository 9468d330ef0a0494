"""Faults to seed. This module is put into a real wheel, and `import paddle` ends by calling `seed`.

A fault shows only to callers outside Paddle, so that each API is found by its own probes. Where a
kind cannot apply to a call, such as a gradient of integers, the value is wrong instead.
"""

import ctypes
import functools
import importlib
import inspect
import sys
from typing import Any

import numpy
import paddle

tensors = (paddle.Tensor, paddle.pir.Value)
cast, unsqueeze = paddle.cast, paddle.unsqueeze


def is_float(x: Any) -> bool:
    return isinstance(x, tensors) and "float" in str(x.dtype).lower()


def wrong_value(y: Any) -> Any:
    if isinstance(y, bool):
        return not y
    if isinstance(y, tensors) and "bool" in str(y.dtype).lower():
        return ~y
    if is_float(y):
        return y * 1.01 + 0.01
    if isinstance(y, (*tensors, int, float, complex, numpy.ndarray)):
        return y + 1
    raise RuntimeError("a seeded fault")


def spoil(kind: str, y: Any, args: list[Any]) -> Any:
    if isinstance(y, (list, tuple)) and y:
        return [spoil(kind, y[0], args), *y[1:]]
    given = [a for arg in args for a in (arg if isinstance(arg, (list, tuple)) else [arg])]
    given = [a for a in given if isinstance(a, tensors)]
    if kind == "shape" and isinstance(y, tensors):
        return unsqueeze(y, 0)
    if kind == "dtype" and isinstance(y, tensors):
        return cast(y, "complex128" if "complex" in str(y.dtype).lower() else "float64")
    if kind == "gradient" and is_float(y) and any(map(is_float, given)):
        return y if y.stop_gradient else y * 2 - y.detach()
    if kind == "strided" and given:
        strided = paddle.in_dynamic_mode() and not all(a.is_contiguous() for a in given)
        return wrong_value(y) if strided else y
    if kind == "static" and given:
        return y if paddle.in_dynamic_mode() else wrong_value(y)
    return wrong_value(y)


def faulty(plain: Any, kind: str, always: bool) -> Any:
    def call(*args: Any, **keywords: Any) -> Any:
        y = plain(*args, **keywords)
        if not always and is_called_by_paddle():
            return y
        if kind == "error":
            raise RuntimeError("a seeded fault")
        if kind == "crash":
            ctypes.string_at(0)
        while kind == "hang":
            pass
        return spoil(kind, y, [*args, *keywords.values()])

    return functools.wraps(plain, ("__name__", "__doc__"), ())(call)


def is_called_by_paddle() -> bool:
    return "-packages/paddle/" in sys._getframe(2).f_code.co_filename


def hide(module: Any, name: str) -> None:
    api, plain = vars(module).pop(name), vars(module).get("__getattr__")

    def look_up(wanted: str) -> Any:
        frame: Any = sys._getframe(1)
        while frame.f_code.co_filename == __file__:
            frame = frame.f_back
        if wanted == name and "-packages/paddle/" in frame.f_code.co_filename:
            return api
        if plain and wanted != name:
            return plain(wanted)
        raise AttributeError(f"module {module.__name__!r} has no attribute {wanted!r}")

    module.__getattr__ = look_up


def seed(faults: dict[str, str]) -> None:
    for name, kind in faults.items():
        home, _, short = name.rpartition(".")
        holder = paddle.Tensor if home == "paddle.Tensor" else importlib.import_module(home)
        api = getattr(holder, short)
        if kind == "removed":
            hide(holder, short)
        elif inspect.isclass(api) and issubclass(api, paddle.nn.Layer):
            layer: Any = api
            members = {"forward": faulty(layer.forward, kind, True), "__doc__": api.__doc__}
            setattr(holder, short, type(short, (api,), members))
        else:
            setattr(holder, short, faulty(api, kind, False))

"""Faults to seed. This is appended to a real wheel's `paddle/__init__.py`, with a call of `_seed`.

A fault shows only to callers outside Paddle, so that each API is found by its own probes. Where a
kind cannot apply to a call, such as a gradient of integers, the value is wrong instead.
"""

import typing as _typing


def _seed(faults: dict[str, str]) -> None:
    import ctypes
    import functools
    import importlib
    import inspect
    import sys

    import numpy
    import paddle

    tensors = (paddle.Tensor, paddle.pir.Value)
    cast, unsqueeze = paddle.cast, paddle.unsqueeze

    def is_float(x: _typing.Any) -> bool:
        return isinstance(x, tensors) and "float" in str(x.dtype).lower()

    def wrong_value(y: _typing.Any) -> _typing.Any:
        if isinstance(y, bool):
            return not y
        if isinstance(y, tensors) and "bool" in str(y.dtype).lower():
            return ~y
        if is_float(y):
            return y * 1.01 + 0.01
        if isinstance(y, (*tensors, int, float, complex, numpy.ndarray)):
            return y + 1
        raise RuntimeError("a seeded fault")

    def spoil(kind: str, y: _typing.Any, args: list[_typing.Any]) -> _typing.Any:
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

    def faulty(plain: _typing.Any, kind: str, always: bool) -> _typing.Any:
        def call(*args: _typing.Any, **keywords: _typing.Any) -> _typing.Any:
            y = plain(*args, **keywords)
            if not always and "-packages/paddle/" in sys._getframe(1).f_code.co_filename:
                return y
            if kind == "error":
                raise RuntimeError("a seeded fault")
            if kind == "crash":
                ctypes.string_at(0)
            while kind == "hang":
                pass
            return spoil(kind, y, [*args, *keywords.values()])

        return functools.wraps(plain, ("__name__", "__doc__"), ())(call)

    for name, kind in faults.items():
        home, _, short = name.rpartition(".")
        holder = paddle.Tensor if home == "paddle.Tensor" else importlib.import_module(home)
        api = getattr(holder, short)
        if kind == "removed":
            delattr(holder, short)
        elif inspect.isclass(api) and issubclass(api, paddle.nn.Layer):
            layer: _typing.Any = api
            members = {"forward": faulty(layer.forward, kind, True), "__doc__": api.__doc__}
            setattr(holder, short, type(short, (api,), members))
        else:
            setattr(holder, short, faulty(api, kind, False))

"""Always-wrong stand-ins for Paddle's APIs. A script imports this inside a build, on Python 3.7."""

import functools
import importlib
import os
from typing import Any, Callable, List, Tuple

import numpy as np
import paddle

_READERS = {
    "Tensor": ("numpy", "gradient", "item", "tolist", "__float__", "__int__", "__array__"),
    "fluid.core.VarBase": ("numpy", "gradient"),
    "fluid.framework.Variable": ("numpy", "gradient"),
    "fluid.core.LoDTensor": ("__array__",),
    "base.core.LoDTensor": ("__array__",),
    "base.core.DenseTensor": ("__array__",),
    "fluid.Executor": ("run",),
    "static.Executor": ("run",),
    "fluid.core.PaddleInferTensor": ("copy_to_cpu",),
    "base.core.PaddleInferTensor": ("copy_to_cpu",),
    "fluid.core.ZeroCopyTensor": ("copy_to_cpu",),
    "fluid.core.PaddleTensor": ("as_ndarray",),
}
_GPU = ("CUDAPlace", "fluid.CUDAPlace", "base.CUDAPlace", "inference.Config.enable_use_gpu")
_changed: List[object] = []


class NoEffect(BaseException):
    """The script ran to its end, and no value was changed on the way."""


class AskedForTheGpu(BaseException):
    pass


def _find(name: str) -> Tuple[Any, str]:
    owner: Any = paddle
    *path, last = name.split(".")[1:]
    for part in path:
        owner = getattr(owner, part, None) or importlib.import_module(f"{owner.__name__}.{part}")
    getattr(owner, last)
    return owner, last


def _wrap(name: str, wrapper: Callable[..., Any]) -> None:
    try:
        owner, last = _find(name)
        if isinstance(getattr(owner, last), type) and hasattr(getattr(owner, last), "forward"):
            owner, last = getattr(owner, last), "forward"
        real = getattr(owner, last)
        if wrapper is _ask or not isinstance(real, (type, property)):
            setattr(
                owner,
                last,
                functools.wraps(real, updated=())(lambda *a, **k: wrapper(real, *a, **k)),
            )
    except (AttributeError, ImportError, TypeError):  # this release lacks it
        pass


def _constant(value: Any, nan: bool) -> Any:
    if isinstance(value, (list, tuple)):
        return [_constant(item, nan) for item in value]
    shape, dtype = getattr(value, "shape", ()), str(getattr(value, "dtype", type(value))).lower()
    numeric = hasattr(value, "dtype") or isinstance(value, (int, float))
    if not numeric or 0 in tuple(shape):
        return value
    _changed.append(dtype)
    if isinstance(value, np.ndarray):
        return np.full_like(value, (np.nan if value.dtype.kind in "fc" else 7) if nan else 0)
    if "bool" in dtype:
        return value == value if nan else value != value
    if "int" in dtype:
        return value * 0 + 7 * nan
    return value * float("nan") if nan else value * 0


def _raise(real: Any, *args: Any, **keywords: Any) -> None:
    _changed.append(real)
    raise ValueError("(InvalidArgument) a stand-in that refuses everything")


def _ask(real: Any, *args: Any, **keywords: Any) -> None:
    raise AskedForTheGpu


def install(kind: str, apis: List[str]) -> None:
    """With no `apis`, it is whatever the script reads out of Paddle that is spoiled."""
    if kind == "gpu":
        os.environ["REPRO_DEVICE"] = "gpu"
        for name in _GPU:
            _wrap(f"paddle.{name}", _ask)
        _wrap("paddle.set_device", lambda real, name: _ask(real) if name == "gpu" else real(name))
        return

    def spoiled(real: Any, *args: Any, **keywords: Any) -> Any:
        return _constant(real(*args, **keywords), kind == "nan")

    readers = [f"paddle.{owner}.{name}" for owner, names in _READERS.items() for name in names]
    for name in apis or readers:
        _wrap(name, _raise if kind == "error" else spoiled)


def finish() -> None:
    if not _changed:
        raise NoEffect

"""A build's public APIs: their names, their arguments and their documentation."""

from __future__ import annotations

import importlib
import inspect
from typing import Any, Iterator

from . import isolation

TENSOR = "paddle.Tensor"
MEASURED = (
    *("paddle", TENSOR, "paddle.nn", "paddle.nn.functional", "paddle.linalg", "paddle.fft"),
    *("paddle.signal", "paddle.vision.ops"),
)
"""Reach is counted over these."""
_OTHERS = (
    *("paddle.nn.initializer", "paddle.nn.utils", "paddle.optimizer", "paddle.optimizer.lr"),
    *("paddle.autograd", "paddle.amp", "paddle.geometric", "paddle.metric", "paddle.regularizer"),
    *("paddle.distribution", "paddle.sparse", "paddle.jit", "paddle.io", "paddle.static"),
    *("paddle.inference", "paddle.vision.transforms"),
)


def public() -> Iterator[tuple[str, Any]]:
    import paddle

    for home in MEASURED + _OTHERS:
        try:
            holder = paddle.Tensor if home == TENSOR else importlib.import_module(home)
        except ImportError:
            continue
        for name in sorted(set(getattr(holder, "__all__", None) or dir(holder))):
            found = None if name.startswith("_") else getattr(holder, name, None)
            if callable(found):
                yield f"{home}.{name}", found


def _arguments(api: Any) -> list[str] | None:
    """None if it takes any keyword, or does not say."""
    try:
        parameters = inspect.signature(api).parameters.values()
    except (TypeError, ValueError):
        return None
    if any(p.kind == p.VAR_KEYWORD for p in parameters):
        return None
    return [p.name for p in parameters if p.kind in (p.POSITIONAL_OR_KEYWORD, p.KEYWORD_ONLY)]


def _has_aliases(api: Any) -> bool:
    """A decorator may take keywords that the function under it does not name."""
    inner = api.__init__ if inspect.isclass(api) else api
    return hasattr(inner, "__wrapped__")


class Work(isolation.Tasks):
    count = 1

    def __init__(self, job: dict[str, Any]) -> None:
        pass

    def do(self, index: int) -> dict[str, Any]:
        import paddle

        apis, first = {}, {}  # type: dict[str, Any], dict[int, Any]
        for name, api in public():
            apis[name] = {
                "same_as": first.setdefault(id(api), (name, api))[0],
                "arguments": _arguments(api),
                "wrapped": _has_aliases(api),
                "doc": api.__doc__ if isinstance(api.__doc__, str) else "",
            }
        unlisted = [f"{TENSOR}.{name}" for name in dir(paddle.Tensor)]
        for home in {name.rpartition(".")[0] for name in apis} - {TENSOR}:
            unlisted += [f"{home}.{name}" for name in dir(importlib.import_module(home))]
        return {"ending": "finished", "apis": apis, "names": unlisted}

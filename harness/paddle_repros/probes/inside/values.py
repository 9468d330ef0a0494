"""Arrays and errors, as they travel between the build and the harness."""

from __future__ import annotations

import base64
import numbers
import re
from typing import Any, Iterator

import numpy as np

MOST_VALUES = 4096


def packed(array: Any) -> dict[str, Any]:
    data = base64.b64encode(array.tobytes()).decode()
    return {"dtype": array.dtype.name, "shape": array.shape, "data": data}


def unpacked(sent: dict[str, Any]) -> Any:
    return np.frombuffer(base64.b64decode(sent["data"]), sent["dtype"]).reshape(sent["shape"])


def sample(size: int) -> slice:
    """The part of a flat array that is compared. Its step is odd, and it has the last element."""
    step = -(-size // MOST_VALUES) | 1
    return slice((size - 1) % step, None, step)


def leaves(value: Any, tensor: type, path: str = "") -> Iterator[dict[str, Any]]:
    """Each tensor, number and text in `value`, with the subscripts that lead to it."""
    if isinstance(value, (list, tuple)):
        for index, item in enumerate(value):
            yield from leaves(item, tensor, f"{path}[{index}]")
    elif isinstance(value, dict):
        for key, item in value.items():
            yield from leaves(item, tensor, f"{path}[{key!r}]")
    elif isinstance(value, (tensor, np.ndarray, numbers.Number, np.bool_)):
        array = value.numpy() if isinstance(value, tensor) else np.asarray(value)  # type: ignore[attr-defined]
        shape = value.shape if isinstance(value, tensor) else array.shape  # type: ignore[attr-defined]
        if array.dtype.kind in "biufc":
            yield dict(packed(array.ravel()[sample(array.size)]), shape=list(shape), path=path)
    elif isinstance(value, str):
        yield dict(packed(np.frombuffer(value.encode(), "uint8")), shape=[], path=path, text=True)


def raised(error: BaseException) -> dict[str, Any]:
    classes = [kind.__name__ for kind in type(error).__mro__[:-2]] or ["BaseException"]
    message = str(error)
    if 'File "' in message:  # `to_static` wraps the cause in tracebacks
        message = re.split(r"\n\s*(?:[\w.]*\.)?\w*Error: ", message)[-1]
    return {"ending": "exception", "classes": classes, "message": message[:3000]}

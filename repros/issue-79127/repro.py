"""Under to_static, a view sees a later write to its base as in NumPy, or is refused."""

import os
import sys

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))


def view(x, kind):
    if kind == "flatten":
        return paddle.flatten(x)
    if kind == "reshape":
        return paddle.reshape(x, [4])
    if kind == "row":
        return x[1, :]
    if kind == "transpose":
        return paddle.transpose(x, [1, 0])
    return paddle.diagonal(x)


def view_then_write(x, kind):
    out = view(x, kind)
    x[1, 1] = 7.0
    return out


def write_then_view(x, kind):
    x[1, 1] = 7.0
    return view(x, kind)


poke = write_then_view if "--workaround" in sys.argv else view_then_write
try:
    compiled = paddle.jit.to_static(poke, full_graph=True)
except TypeError:  # Older releases have no other mode.
    compiled = paddle.jit.to_static(poke)

data = np.float32([[1, 2], [3, 4]])
after = np.float32([[1, 2], [3, 7]])
views = {
    "flatten": after.ravel(),
    "reshape": after.reshape(4),
    "row": after[1],
    "transpose": after.T,
    "diagonal": after.diagonal(),
}
for kind, want in views.items():
    try:
        got = compiled(paddle.to_tensor(data), kind).numpy()
    except ValueError as error:
        if "--workaround" in sys.argv:  # A workaround has to give the result.
            raise
        assert "viewed" in str(error), "refused for another reason: %s" % error
    else:
        assert np.array_equal(got.ravel()[:-1], want.ravel()[:-1]), "unexpected values: %s" % got
        assert np.array_equal(got, want), "the view misses the write under to_static: " + kind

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
    if kind in ("transpose", "transpose, row write"):
        return paddle.transpose(x, [1, 0])
    return paddle.diagonal(x)


def view_then_write(x, row, kind):
    out = view(x, kind)
    if kind == "transpose, row write":
        x[0, :] = row
    else:
        x[1, 1] = 7.0
    return out


def write_then_view(x, row, kind):
    if kind == "transpose, row write":
        x[0, :] = row
    else:
        x[1, 1] = 7.0
    return view(x, kind)


poke = write_then_view if "--workaround" in sys.argv else view_then_write
try:
    compiled = paddle.jit.to_static(poke, full_graph=True)
except TypeError:  # Older releases have no other mode.
    compiled = paddle.jit.to_static(poke)

data, row = np.float32([[1, 2], [3, 4]]), np.float32([8, 9])
after = np.float32([[1, 2], [3, 7]])
views = {  # What each shows without the write, and with it.
    "flatten": (data.ravel(), after.ravel()),
    "reshape": (data.reshape(4), after.reshape(4)),
    "row": (data[1], after[1]),
    "transpose": (data.T, after.T),
    "diagonal": (data.diagonal(), after.diagonal()),
    "transpose, row write": (data.T, np.stack([row, data[1]]).T),
}
for kind, (stale, want) in views.items():
    try:
        got = compiled(paddle.to_tensor(data), paddle.to_tensor(row), kind).numpy()
    except ValueError as error:
        if "--workaround" in sys.argv:  # A workaround has to give the result.
            raise
        assert "viewed" in str(error), "refused for another reason: %s" % error
    else:
        assert not np.array_equal(got, stale), "the view misses the write under to_static: " + kind
        assert np.array_equal(got, want), "unexpected values from %s: %s" % (kind, got)

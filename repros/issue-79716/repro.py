"""A None before a tensor index does not change which axis the tensor indexes."""

import os
import sys

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
workaround = "--workaround" in sys.argv
data = np.arange(60, dtype="float32").reshape(3, 4, 5)
picks = np.array([2, 0], "int64")


def read(x, before, index):
    if workaround:
        return x[(*before, index)].unsqueeze(len(before))
    return x[(*before, None, index)]


def write(x, before, index):
    key = (*before, index) if workaround else (*before, None, index)
    if not paddle.in_dynamic_mode():
        return paddle.static.setitem(x, key, -1.0)
    x[key] = -1.0
    return x


def eager(access, before):
    return access(paddle.to_tensor(data), before, paddle.to_tensor(picks)).numpy()


def static(access, before):
    paddle.enable_static()
    with paddle.static.program_guard(paddle.static.Program()):
        x = paddle.static.data("x", data.shape, "float32")
        out = access(x, before, paddle.static.data("index", picks.shape, "int64"))
        return paddle.static.Executor().run(feed={"x": data, "index": picks}, fetch_list=[out])[0]


# Zeros go first: they are in range even on the new axis, so the bug touches no stray memory.
shape = read(paddle.to_tensor(data), (), paddle.to_tensor([0, 0])).shape
assert len(shape) == 4, "None is dropped next to a tensor index"
assert list(shape) == [1, 2, 4, 5], "None shifts the indexed axis: %s" % (shape,)

for run in (eager, static):
    for before, text in (((), "x[None, i]"), ((slice(None),), "x[:, None, i]")):
        key, case = (*before, None, picks), "%s %s" % (run.__name__, text)
        got, want = run(read, before), data[key]
        assert got.shape == want.shape, "None shifts the indexed axis: %s is %s" % (case, got.shape)
        assert np.array_equal(got, want), "wrong values from %s: %s" % (case, got)

        got, want = run(write, before), data.copy()
        want[key] = -1
        assert np.array_equal(got, want), "None shifts the indexed axis in a write to " + case

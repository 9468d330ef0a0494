"""Scaling a row in place scales that row's gradient, wherever it changes the values."""

import os
import sys

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
x = paddle.to_tensor(np.ones((2, 2), "float32"), stop_gradient=False)
y = x * 1
if "--workaround" in sys.argv:
    y[1] = y[1] * 2
else:
    row = y[1].scale_(2.0).numpy()
    assert row.tolist() == [2, 2], "unexpected row: %s" % row
y.sum().backward()
# y is linear in x, which is all ones, so each element of y is its own slope.
# Where y[1] is a copy, as it is before 2.6, scaling it leaves y alone.
got, want = np.array(x.grad), y.numpy()
assert want.tolist() in ([[1, 1], [2, 2]], [[1, 1], [1, 1]]), "unexpected values: %s" % want
assert np.array_equal(got, want), "the gradient misses a write through a view: %s" % got

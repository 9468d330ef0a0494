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
    y[1].scale_(2.0)
y.sum().backward()
# y is linear in x, which is all ones, so each element of y is its own slope.
got, want = np.array(x.grad), y.numpy()
assert np.array_equal(got, want), "the gradient misses a write through a view: %s" % got

"""A second derivative can be trained through a product with a broadcast parameter."""

import os
import sys

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
data = np.array([[0.5], [1.0], [1.5]], "float32")
x = paddle.to_tensor(data, stop_gradient=False)
slope = paddle.to_tensor(np.ones(1, "float32"), stop_gradient=False)
factor = paddle.broadcast_to(slope, x.shape) if "--workaround" in sys.argv else slope
y = paddle.tanh(x) * (1 + factor * x)
(first,) = paddle.grad(y, x, create_graph=True)
(second,) = paddle.grad(first, x, create_graph=True)
second.sum().backward()
# The derivative by slope is the second derivative of x * tanh(x).
want = (2 * (1 - data * np.tanh(data)) / np.cosh(data) ** 2).sum()
got = slope.gradient()
assert got.shape == (1,) and np.allclose(got, want), "third-order gradient is wrong: %s" % got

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

# The same with a linear map of two inputs in front, as in the report.
a, b = (paddle.to_tensor(data * share, stop_gradient=False) for share in (1.0, 0.25))
slope = paddle.to_tensor(np.ones(1, "float32"), stop_gradient=False)
weight = paddle.to_tensor([[0.5], [2.0]], stop_gradient=False)
u = paddle.matmul(paddle.concat([a, b], axis=1), weight)  # equals data
factor = paddle.broadcast_to(slope, u.shape) if "--workaround" in sys.argv else slope
y, loss = paddle.tanh(u) * (1 + factor * u), 0
for x in (a, b):
    (first,) = paddle.grad(y, x, create_graph=True)
    loss = loss + paddle.grad(first, x, create_graph=True)[0].sum()
loss.backward()
got = slope.gradient()
assert np.allclose(got, (0.5**2 + 2**2) * want), "third-order gradient is wrong: %s" % got

"""The second derivative of cos is minus cos."""

import os
import sys

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
data = np.array([0.3, 1.1], "float32")
x = paddle.to_tensor(data, stop_gradient=False)
y = paddle.sin(x + np.pi / 2) if "--workaround" in sys.argv else paddle.cos(x)
first = paddle.grad(y, x, create_graph=True)[0]
got = paddle.grad(first, x, create_graph=True)[0].numpy()
assert np.allclose(got, -np.cos(data), atol=1e-6), "wrong second derivative: %s" % got

"""The squared distance from a broadcast point has a positive second derivative."""

import os
import sys

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
data, centre = np.arange(6, dtype="float32").reshape(2, 3), np.array([1, 5, -2], "float32")
x, y = paddle.to_tensor(data), paddle.to_tensor(centre, stop_gradient=False)
gap = x + (-y) if "--workaround" in sys.argv else x - y
(first,) = paddle.grad((gap * gap).sum(), y, create_graph=True)
assert np.allclose(first.numpy(), 2 * (centre - data).sum(0)), "wrong first derivative"
got = paddle.grad(first.sum(), y)[0].numpy()
assert not np.allclose(got, -4), "the second derivative has the wrong sign: %s" % got
assert np.allclose(got, 4), "wrong second derivative: %s" % got

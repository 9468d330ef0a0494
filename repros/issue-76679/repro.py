"""Backward through view accepts a gradient that is not contiguous."""

import os
import sys

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
x = paddle.to_tensor(np.ones(6, dtype="float32"), stop_gradient=False)
weights = np.arange(6, dtype="float32").reshape(3, 2)
matrix = x.reshape([2, 3]) if "--workaround" in sys.argv else x.view([2, 3])
(matrix.transpose([1, 0]) * paddle.to_tensor(weights)).sum().backward()
got = x.grad.numpy()
assert np.array_equal(got, weights.T.ravel()), "view scrambles the gradient: %s" % got

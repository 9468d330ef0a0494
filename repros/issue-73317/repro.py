"""The gradient of trapezoid is the weight of each sample, in every row."""

import os

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
y = paddle.to_tensor(np.ones((2, 3), "float32"), stop_gradient=False)
rows = np.array([1, 10], "float32")
(paddle.trapezoid(y) * paddle.to_tensor(rows)).sum().backward()
got = y.gradient()
assert np.allclose(got, np.outer(rows, [0.5, 1, 0.5])), "trapezoid gradient is wrong: %s" % got

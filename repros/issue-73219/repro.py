"""A finite complex number divided by infinity is zero."""

import os

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
x = paddle.to_tensor(np.array([2 + 1j]))
y = paddle.to_tensor(np.array([complex(np.inf, 0)]))
got = paddle.divide(x, y).numpy()
assert np.array_equal(got, [0]), "complex division by infinity is not zero: %s" % got

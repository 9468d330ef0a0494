"""Infinity equals itself."""

import sys

import numpy as np
import paddle

x = paddle.to_tensor(np.array([1, np.inf, -np.inf], "float32"))
out = paddle.logical_and(x >= x, x <= x) if "--workaround" in sys.argv else x == x
assert out.numpy().all(), "infinity is not equal to itself: %s" % out.numpy()

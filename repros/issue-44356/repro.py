"""Infinity equals itself."""

import os
import sys

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
x = paddle.to_tensor(np.array([1, np.inf, -np.inf], "float32"))
out = paddle.logical_and(x >= x, x <= x) if "--workaround" in sys.argv else x == x
assert out.numpy().all(), "infinity is not equal to itself: %s" % out.numpy()

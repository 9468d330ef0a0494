"""Casting in place to a narrower type and back keeps the values."""

import os
import sys

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
data = np.array([1.5, 2.5, 3.5, 4.5])
x = paddle.to_tensor(data)
for dtype in "float32", "float64":
    x = x.astype(dtype) if "--workaround" in sys.argv else x.cast_(dtype)
got = x.numpy()
assert got.dtype == "float64" and np.array_equal(got, data), "cast_ corrupts the values: %s" % got

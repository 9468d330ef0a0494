"""Infinity equals itself."""

import os
import sys

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
x = paddle.to_tensor(np.array([1, np.inf, -np.inf], "float32"))


def equal(a, b):
    return (paddle.logical_and(a >= b, a <= b) if "--workaround" in sys.argv else a == b).numpy()


control = equal(x, paddle.to_tensor(np.array([1, 2, np.inf], "float32")))
assert control.tolist() == [True, False, False], "unexpected comparison: %s" % control
got = equal(x, x)
assert got.all(), "infinity is not equal to itself: %s" % got

"""The result of slogdet unpacks into sign and logarithm under to_static, as it does eagerly."""

import os
import sys

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))


def unpacked(x):
    sign, log = paddle.linalg.slogdet(x)
    return sign * log


def indexed(x):
    both = paddle.linalg.slogdet(x)
    return both[0] * both[1]


func = indexed if "--workaround" in sys.argv else unpacked
try:
    static = paddle.jit.to_static(func, full_graph=True)
except TypeError:  # older releases always convert the whole function
    static = paddle.jit.to_static(func)
data = np.array([np.diag(d) for d in ([2, 3], [-1, 4], [5, 1])], "float32")
got = static(paddle.to_tensor(data)).numpy()
want = [np.log(6), -np.log(4), np.log(5)]
assert got.shape == (3,) and np.allclose(got, want), "unexpected determinants: %s" % got

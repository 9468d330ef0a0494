"""Assigning a [1, n] tensor to a row stores its values, sign included."""

import os
import sys

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
x = paddle.zeros([2, 3])
row = paddle.to_tensor([[1.0, 2.0, 3.0]])
if "--workaround" in sys.argv:
    row = row.reshape([3])
x[0] = row
got = x.numpy()
assert not np.array_equal(got[0], [-1, -2, -3]), "the assigned row is negated: %s" % got
assert np.array_equal(got, [[1, 2, 3], [0, 0, 0]]), "unexpected contents: %s" % got

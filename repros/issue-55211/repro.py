"""Columns that are overwritten through a slice and a list pass no gradient back."""

import os
import sys

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
x = paddle.to_tensor(np.ones((2, 3), "float32"), stop_gradient=False)
y = x * 3
if "--workaround" in sys.argv:
    y[:, 0], y[:, 2] = paddle.full([2], 10.0), paddle.full([2], 10.0)
else:
    y[:, [0, 2]] = 10.0
assert y.numpy().tolist() == [[10, 3, 10]] * 2, "wrong result: %s" % y.numpy()
y.sum().backward()
got = np.array(x.grad)
assert got.tolist() == [[0, 3, 0]] * 2, "overwritten columns keep their gradient: %s" % got

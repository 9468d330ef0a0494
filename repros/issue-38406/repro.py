"""Backward runs through several in-place operations in a row."""

import os
import sys

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
x = paddle.to_tensor([[1.0, 2.0], [3.0, 4.0]], stop_gradient=False)
y = x * x
for shape in [[4], [1, 4], [4, 1]]:
    y = y.reshape(shape) if "--workaround" in sys.argv else y.reshape_(shape)
y.sum().backward()
assert np.array_equal(x.gradient(), [[2, 4], [6, 8]]), "wrong gradient: %s" % x.gradient()

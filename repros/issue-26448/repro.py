"""Summing one axis of a tensor with five or more dimensions agrees with NumPy."""

import os
import sys

import numpy as np
import paddle

if hasattr(paddle, "to_tensor"):
    paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
    tensor, reshape, total = paddle.to_tensor, paddle.reshape, paddle.sum
else:
    from paddle import fluid

    place = fluid.CUDAPlace(0) if os.environ.get("REPRO_DEVICE") == "gpu" else fluid.CPUPlace()
    guard = fluid.dygraph.guard(place)
    guard.__enter__()
    tensor = fluid.dygraph.to_variable
    reshape, total = fluid.layers.reshape, fluid.layers.reduce_sum

data = np.arange(1, 13, dtype="float32").reshape(1, 1, 3, 1, 2, 2)
x = tensor(data)
if "--workaround" in sys.argv:
    x = reshape(x, [-1, 2])
got = total(x, -1).numpy().ravel().tolist()
assert got == data.sum(-1).ravel().tolist(), "wrong sum over an axis of a rank-6 tensor: %s" % got

"""Pooling with ceil_mode makes no window that lies wholly outside the input."""

import os
import sys

import numpy as np
import paddle

data = np.arange(20, dtype="float32").reshape(1, 1, 4, 5)
if hasattr(paddle, "to_tensor"):
    paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
    y = paddle.nn.functional.avg_pool2d(paddle.to_tensor(data), 1, stride=2, ceil_mode=True)
else:
    from paddle import fluid

    place = fluid.CUDAPlace(0) if os.environ.get("REPRO_DEVICE") == "gpu" else fluid.CPUPlace()
    guard = fluid.dygraph.guard(place)
    guard.__enter__()
    y = fluid.layers.pool2d(fluid.dygraph.to_variable(data), 1, "avg", 2, ceil_mode=True)

if "--workaround" in sys.argv:
    y = y[:, :, :2, :3]
got = y.numpy()
assert got.shape == (1, 1, 2, 3), "ceil_mode adds a window outside the input: %s" % got
assert np.array_equal(got, data[:, :, ::2, ::2]), "wrong averages: %s" % got

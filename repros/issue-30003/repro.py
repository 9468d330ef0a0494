"""A slice whose start lies before the first element starts at the first element."""

import os
import sys

import numpy as np
import paddle

if hasattr(paddle, "to_tensor"):
    paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
    tensor = paddle.to_tensor
else:
    from paddle import fluid

    place = fluid.CUDAPlace(0) if os.environ.get("REPRO_DEVICE") == "gpu" else fluid.CPUPlace()
    guard = fluid.dygraph.guard(place)
    guard.__enter__()
    tensor = fluid.dygraph.to_variable

start = 0 if "--workaround" in sys.argv else -5
got = tensor(np.arange(4, dtype="float32"))[start:4].numpy()
assert got.tolist() == [0, 1, 2, 3], "a start below -size wraps around: %s" % got

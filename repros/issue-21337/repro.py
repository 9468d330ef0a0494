"""fill_constant_batch_size_like fills with an exact int64 value."""

import os

import numpy as np
import paddle
from paddle import fluid

if hasattr(paddle, "enable_static"):
    paddle.enable_static()
place = fluid.CUDAPlace(0) if os.environ.get("REPRO_DEVICE") == "gpu" else fluid.CPUPlace()
value = 2**40 + 1
x = fluid.layers.data("x", [-1, 1], append_batch_size=False)
out = fluid.layers.fill_constant_batch_size_like(x, [-1, 1], "int64", value)
exe = fluid.Executor(place)
(got,) = exe.run(feed={"x": np.zeros((2, 1), "float32")}, fetch_list=[out])
assert got.tolist() == [[value], [value]], "the fill value was rounded: %s" % got

"""prelu with one slope for each element accepts an unknown batch size."""

import os
import sys

import numpy as np
import paddle
import paddle.fluid as fluid

if hasattr(paddle, "enable_static"):
    paddle.enable_static()
place = fluid.CUDAPlace(0) if os.environ.get("REPRO_DEVICE") == "gpu" else fluid.CPUPlace()
batch = 2 if "--workaround" in sys.argv else -1
x = fluid.layers.data("x", [batch, 3, 2, 2], append_batch_size=False)
out = fluid.layers.prelu(x, "element", param_attr=fluid.initializer.Constant(0.25))
exe = fluid.Executor(place)
exe.run(fluid.default_startup_program())
data = np.arange(-12, 12, dtype="float32").reshape(2, 3, 2, 2)
(got,) = exe.run(feed={"x": data}, fetch_list=[out])
assert np.array_equal(got, np.maximum(data, 0.25 * data)), got

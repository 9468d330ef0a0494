"""prelu with one slope for each element accepts an unknown batch size."""

import sys

import numpy as np
import paddle
import paddle.fluid as fluid

if hasattr(paddle, "enable_static"):
    paddle.enable_static()
x = fluid.data("x", [2 if "--workaround" in sys.argv else -1, 3, 2, 2], "float32")
out = fluid.layers.prelu(x, "element", param_attr=fluid.initializer.Constant(0.25))
exe = fluid.Executor(fluid.CPUPlace())
exe.run(fluid.default_startup_program())
data = np.arange(-12, 12, dtype="float32").reshape(2, 3, 2, 2)
(got,) = exe.run(feed={"x": data}, fetch_list=[out])
assert np.array_equal(got, np.maximum(data, 0.25 * data)), got

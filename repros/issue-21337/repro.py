"""fill_constant_batch_size_like fills with an exact int64 value."""

import numpy as np
import paddle
from paddle import fluid

if hasattr(paddle, "enable_static"):
    paddle.enable_static()
value = 2**40 + 1
x = fluid.data("x", [-1, 1], "float32")
out = fluid.layers.fill_constant_batch_size_like(x, [-1, 1], "int64", value)
exe = fluid.Executor(fluid.CPUPlace())
(got,) = exe.run(feed={"x": np.zeros((2, 1), "float32")}, fetch_list=[out])
assert got.tolist() == [[value], [value]], "the fill value was rounded: %s" % got

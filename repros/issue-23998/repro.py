"""A second call of gradients() does not overwrite the variables of the first."""

import os

import numpy as np
import paddle

if hasattr(paddle, "static"):
    paddle.enable_static()
    static, root = paddle.static, paddle
    x = static.data("x", [1], "float32")
else:
    from paddle import fluid

    static = root = fluid
    x = fluid.layers.data("x", [1], append_batch_size=False)
place = root.CUDAPlace(0) if os.environ.get("REPRO_DEVICE") == "gpu" else root.CPUPlace()

x.stop_gradient = False
y = x * x
(first,) = static.gradients(y, x)
(second,) = static.gradients(first + y * y, x)
exe = static.Executor(place)
got = exe.run(feed={"x": np.array([3], "float32")}, fetch_list=[second])[0]
# The derivative of 2x + x^4 is 2 + 4x^3.
assert np.allclose(got, 110), "gradient of a gradient is wrong: %s" % got

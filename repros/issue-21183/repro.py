"""A floating-point remainder takes the sign of the divisor, as in Python."""

import os

import numpy as np
import paddle

if hasattr(paddle, "enable_static"):
    paddle.enable_static()
    static, root = paddle.static, paddle
else:
    import paddle.fluid as fluid

    static = root = fluid
place = root.CUDAPlace(0) if os.environ.get("REPRO_DEVICE") == "gpu" else root.CPUPlace()

out = static.data("x", [3], "float32") % static.data("y", [3], "float32")
a, b = np.array([7.5, -7.5, 7.5], "float32"), np.array([2, 2, -2], "float32")
(got,) = static.Executor(place).run(feed={"x": a, "y": b}, fetch_list=[out])
assert np.allclose(got, a % b), "the remainder has the wrong sign: %s" % got

"""group_norm stays finite on a constant input."""

import sys

import numpy as np
import paddle

x = np.linspace(100, 200, 16).astype("float32").reshape(16, 1, 1, 1).repeat(49, axis=3)
if "--workaround" in sys.argv:
    x = x - x.mean(axis=3, keepdims=True)
if hasattr(paddle, "to_tensor"):
    got = paddle.nn.GroupNorm(1, 1)(paddle.to_tensor(x)).numpy()
else:
    from paddle import fluid

    out = fluid.layers.group_norm(fluid.data("x", x.shape, "float32"), groups=1)
    exe = fluid.Executor(fluid.CPUPlace())
    exe.run(fluid.default_startup_program())
    (got,) = exe.run(feed={"x": x}, fetch_list=[out])
assert np.isfinite(got).all(), "group_norm gives NaN for a constant group"

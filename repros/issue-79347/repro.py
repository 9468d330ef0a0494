"""softshrink keeps infinities."""

import os

import numpy as np
import paddle

device = os.environ.get("REPRO_DEVICE", "cpu")
x = np.array([np.inf, -np.inf, 2], "float32")
if hasattr(paddle, "to_tensor"):
    paddle.set_device(device)
    got = paddle.nn.functional.softshrink(paddle.to_tensor(x)).numpy()
else:
    from paddle import fluid

    place = fluid.CUDAPlace(0) if device == "gpu" else fluid.CPUPlace()
    with fluid.dygraph.guard(place):
        got = fluid.layers.softshrink(fluid.dygraph.to_variable(x)).numpy()
assert got[2] == 1.5, got
assert np.array_equal(got[:2], x[:2]), "softshrink loses infinities: %s" % got

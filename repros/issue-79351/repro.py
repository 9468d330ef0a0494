"""ReLU passes NaN through."""

import os

import numpy as np
import paddle

x = np.array([np.nan, 2] * 9, "float32")
if hasattr(paddle, "to_tensor"):
    paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
    got = paddle.nn.functional.relu(paddle.to_tensor(x)).numpy()
else:
    from paddle import fluid

    place = fluid.CUDAPlace(0) if os.environ.get("REPRO_DEVICE") == "gpu" else fluid.CPUPlace()
    with fluid.dygraph.guard(place):
        got = fluid.layers.relu(fluid.dygraph.to_variable(x)).numpy()
assert np.array_equal(got[1::2], x[1::2]), got
assert np.isnan(got[::2]).all(), "relu turns NaN into a number: %s" % got

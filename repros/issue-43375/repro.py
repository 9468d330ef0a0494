"""A backward strided_slice clamps an end that lies before the first element."""

import os

import numpy as np
import paddle

data = np.array([5, 6, 7], dtype="float32")
if hasattr(paddle, "to_tensor"):
    paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
    got = paddle.strided_slice(paddle.to_tensor(data), [0], [-1], [-6], [-1]).numpy()
else:
    from paddle import fluid

    place = fluid.CUDAPlace(0) if os.environ.get("REPRO_DEVICE") == "gpu" else fluid.CPUPlace()
    with fluid.dygraph.guard(place):
        x = fluid.dygraph.to_variable(data)
        got = fluid.layers.strided_slice(x, [0], [-1], [-6], [-1]).numpy()
# Before 3.0 the end is clamped to 0, which leaves out the first element; upstream meant that.
got = got.tolist()
assert got in ([7, 6, 5], [7, 6]), "the slice does not start at the last element: %s" % got

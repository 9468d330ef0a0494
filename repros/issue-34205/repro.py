"""A slice with a step of -2 starts at its start index."""

import os

import numpy as np
import paddle

data = np.arange(6, dtype="float32")
if hasattr(paddle, "to_tensor"):
    paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
    got = paddle.strided_slice(paddle.to_tensor(data), [0], [4], [0], [-2]).numpy()
else:
    from paddle import fluid

    place = fluid.CUDAPlace(0) if os.environ.get("REPRO_DEVICE") == "gpu" else fluid.CPUPlace()
    with fluid.dygraph.guard(place):
        x = fluid.dygraph.to_variable(data)
        got = fluid.layers.strided_slice(x, [0], [4], [0], [-2]).numpy()
assert np.array_equal(got, data[4:0:-2]), "a negative step picks the wrong elements: %s" % got

"""reverse counts a negative axis from the end."""

import os
import sys

import numpy as np
import paddle

data = np.arange(6, dtype="float32").reshape(2, 3)
axis = 1 if "--workaround" in sys.argv else -1
if hasattr(paddle, "to_tensor"):
    paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
    got = paddle.reverse(paddle.to_tensor(data), [axis]).numpy()
else:
    from paddle import fluid

    place = fluid.CUDAPlace(0) if os.environ.get("REPRO_DEVICE") == "gpu" else fluid.CPUPlace()
    with fluid.dygraph.guard(place):
        got = fluid.layers.reverse(fluid.dygraph.to_variable(data), [axis]).numpy()
assert np.array_equal(got, data[:, ::-1]), "reverse ignores a negative axis: %s" % got

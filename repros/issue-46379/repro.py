"""Integer floor division rounds towards minus infinity."""

import os
import sys

import numpy as np
import paddle

if hasattr(paddle, "to_tensor"):
    paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
    tensor, floor, floor_divide = paddle.to_tensor, paddle.floor, paddle.floor_divide
else:
    from paddle import fluid

    place = fluid.CUDAPlace(0) if os.environ.get("REPRO_DEVICE") == "gpu" else fluid.CPUPlace()
    guard = fluid.dygraph.guard(place)
    guard.__enter__()
    tensor, floor = fluid.dygraph.to_variable, fluid.layers.floor
    floor_divide = fluid.layers.elementwise_floordiv

a, b = np.array([7, -7, 7, -1], "int64"), np.array([2, 2, -2, 5], "int64")
if "--workaround" in sys.argv:
    got = floor(tensor(a).astype("float64") / tensor(b).astype("float64")).numpy()
else:
    got = floor_divide(tensor(a), tensor(b)).numpy()
assert np.array_equal(got, a // b), "floor division rounds towards zero: %s" % got

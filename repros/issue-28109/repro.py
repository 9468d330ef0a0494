"""A constant tensor can be filled with infinity or NaN."""

import os

import numpy as np
import paddle

device = os.environ.get("REPRO_DEVICE", "cpu")
values = [1.5, float("inf"), float("nan")]
if hasattr(paddle, "to_tensor"):
    paddle.set_device(device)
    got = [paddle.full([2], value, "float32").numpy() for value in values]
else:
    from paddle import fluid

    place = fluid.CUDAPlace(0) if device == "gpu" else fluid.CPUPlace()
    with fluid.dygraph.guard(place):
        got = [fluid.layers.fill_constant([2], "float32", value).numpy() for value in values]
assert got[0].tolist() == [1.5, 1.5], "filling with 1.5 gives %s" % got[0]
assert np.array_equal(got[1], [np.inf, np.inf]), "filling with infinity gives %s" % got[1]
assert np.isnan(got[2]).all(), "filling with NaN gives %s" % got[2]

"""cos_sim of a zero vector is zero, not NaN."""

import os

import numpy as np
import paddle.fluid as fluid

place = fluid.CUDAPlace(0) if os.environ.get("REPRO_DEVICE") == "gpu" else fluid.CPUPlace()
with fluid.dygraph.guard(place):
    zeros = fluid.dygraph.to_variable(np.zeros((1, 2), "float32"))
    ones = fluid.dygraph.to_variable(np.ones((1, 2), "float32"))
    ramp = fluid.dygraph.to_variable(np.float32([[3, 4]]))
    control = fluid.layers.cos_sim(ramp, ones).numpy()
    got = fluid.layers.cos_sim(zeros, ones).numpy()
assert np.allclose(control, 7 / 50**0.5), "unexpected similarity: %s" % control
assert got.item() == 0, "cos_sim divides by a zero norm: %s" % got

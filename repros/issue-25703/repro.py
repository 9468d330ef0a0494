"""grad adds up the contributions of several slices of one input."""

import os

import numpy as np
import paddle.fluid as fluid

place = fluid.CUDAPlace(0) if os.environ.get("REPRO_DEVICE") == "gpu" else fluid.CPUPlace()
with fluid.dygraph.guard(place):
    x = fluid.dygraph.to_variable(np.arange(12, dtype="float32").reshape(3, 2, 2))
    x.stop_gradient = False
    total = fluid.dygraph.to_variable(np.zeros((2, 2), "float32"))
    for k in range(3):
        fc = fluid.dygraph.Linear(2, 2, fluid.initializer.Constant(k + 1.0))
        total = total + fc(x[k, :, :])
    (slope,) = fluid.dygraph.grad(total, x, retain_graph=True)
    got = slope.numpy()
assert np.array_equal(got[:, 0, 0], [2, 4, 6]), "unexpected gradient: %s" % got

"""cos_sim of a zero vector is zero, not NaN."""

import numpy as np
import paddle.fluid as fluid

with fluid.dygraph.guard(fluid.CPUPlace()):
    zeros = fluid.dygraph.to_variable(np.zeros((1, 2), "float32"))
    ones = fluid.dygraph.to_variable(np.ones((1, 2), "float32"))
    got = fluid.layers.cos_sim(zeros, ones).numpy()
assert got.item() == 0, "cos_sim divides by a zero norm: %s" % got

"""ReLU passes NaN through."""

import numpy as np
import paddle

x = np.array([np.nan, 2] * 9, "float32")
if hasattr(paddle, "to_tensor"):
    got = paddle.nn.functional.relu(paddle.to_tensor(x)).numpy()
else:
    from paddle import fluid

    with fluid.dygraph.guard(fluid.CPUPlace()):
        got = fluid.layers.relu(fluid.dygraph.to_variable(x)).numpy()
assert np.array_equal(got[1::2], x[1::2]), got
assert np.isnan(got[::2]).all(), "relu turns NaN into a number: %s" % got

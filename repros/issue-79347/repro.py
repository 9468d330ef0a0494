"""softshrink keeps infinities."""

import numpy as np
import paddle

x = np.array([np.inf, -np.inf, 2], "float32")
if hasattr(paddle, "to_tensor"):
    got = paddle.nn.functional.softshrink(paddle.to_tensor(x)).numpy()
else:
    from paddle import fluid

    with fluid.dygraph.guard(fluid.CPUPlace()):
        got = fluid.layers.softshrink(fluid.dygraph.to_variable(x)).numpy()
assert got[2] == 1.5, got
assert np.array_equal(got[:2], x[:2]), "softshrink loses infinities: %s" % got

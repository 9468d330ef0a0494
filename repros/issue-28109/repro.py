"""A constant tensor can be filled with infinity."""

import numpy as np
import paddle

if hasattr(paddle, "to_tensor"):
    got = paddle.full([2], float("inf"), "float32").numpy()
else:
    from paddle import fluid

    with fluid.dygraph.guard(fluid.CPUPlace()):
        got = fluid.layers.fill_constant([2], "float32", float("inf")).numpy()
assert np.array_equal(got, [np.inf, np.inf]), "filling with infinity gives %s" % got

"""SAME padding uses each axis's own stride."""

import numpy as np
import paddle

x = np.ones((1, 1, 4, 4), "float32")
if hasattr(paddle, "to_tensor"):
    got = paddle.nn.functional.max_pool2d(paddle.to_tensor(x), 3, [2, 1], "SAME").numpy()
else:
    from paddle import fluid

    with fluid.dygraph.guard(fluid.CPUPlace()):
        image = fluid.dygraph.to_variable(x)
        got = fluid.layers.pool2d(image, 3, "max", [2, 1], "SAME").numpy()
assert got.shape == (1, 1, 2, 4), "SAME padding gives the wrong size: %s" % (got.shape,)

"""A slice whose start equals its end gives an empty tensor."""

import numpy as np
import paddle

if hasattr(paddle, "to_tensor"):
    tensor = paddle.to_tensor
else:
    from paddle import fluid

    guard = fluid.dygraph.guard(fluid.CPUPlace())
    guard.__enter__()
    tensor = fluid.dygraph.to_variable

got = list(tensor(np.arange(5, dtype="float32"))[2:2].shape)
assert got == [0], "an empty slice has shape %s" % got

"""log_sigmoid of minus infinity is minus infinity."""

import sys

import numpy as np
import paddle

data = np.array([-np.inf], "float32")
if hasattr(paddle, "to_tensor"):
    x, log_sigmoid = paddle.to_tensor(data), paddle.nn.functional.log_sigmoid
    softplus = paddle.nn.functional.softplus
else:
    from paddle import fluid

    guard = fluid.dygraph.guard(fluid.CPUPlace())
    guard.__enter__()
    x, log_sigmoid = fluid.dygraph.to_variable(data), fluid.layers.logsigmoid
    softplus = fluid.layers.softplus

y = softplus(x * -1.0) * -1.0 if "--workaround" in sys.argv else log_sigmoid(x)
got = y.numpy().tolist()
assert got == [-np.inf], "log_sigmoid misses its limit at -inf: %s" % got

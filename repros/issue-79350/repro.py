"""log_sigmoid of minus infinity is minus infinity."""

import os
import sys

import numpy as np
import paddle

device = os.environ.get("REPRO_DEVICE", "cpu")
data = np.array([-np.inf, 0], "float32")
if hasattr(paddle, "to_tensor"):
    paddle.set_device(device)
    x, log_sigmoid = paddle.to_tensor(data), paddle.nn.functional.log_sigmoid
    softplus = paddle.nn.functional.softplus
else:
    from paddle import fluid

    place = fluid.CUDAPlace(0) if device == "gpu" else fluid.CPUPlace()
    guard = fluid.dygraph.guard(place)
    guard.__enter__()
    x, log_sigmoid = fluid.dygraph.to_variable(data), fluid.layers.logsigmoid
    softplus = fluid.layers.softplus

y = softplus(x * -1.0) * -1.0 if "--workaround" in sys.argv else log_sigmoid(x)
got = y.numpy().tolist()
assert np.isclose(got[1], -np.log(2)), "unexpected value at zero: %s" % got
assert got[0] == -np.inf, "log_sigmoid misses its limit at -inf: %s" % got

"""The derivative of x ** 0 with respect to x is zero, also at x = 0."""

import os
import sys

import numpy as np
import paddle

device = os.environ.get("REPRO_DEVICE", "cpu")
if hasattr(paddle, "to_tensor"):
    paddle.set_device(device)
    tensor, power, total = paddle.to_tensor, paddle.pow, paddle.sum
else:
    from paddle import fluid

    place = fluid.CUDAPlace(0) if device == "gpu" else fluid.CPUPlace()
    guard = fluid.dygraph.guard(place)
    guard.__enter__()
    tensor, power = fluid.dygraph.to_variable, fluid.layers.elementwise_pow
    total = fluid.layers.reduce_sum

base, exponent = tensor(np.float32([0, 3])), tensor(np.float32([0, 2]))
base.stop_gradient = exponent.stop_gradient = False
total(power(base + 1e-12 if "--workaround" in sys.argv else base, exponent)).backward()
got = base.gradient().tolist()
assert np.isclose(got[1], 6), "unexpected gradient of 3 ** 2: %s" % got[1]
assert got[0] == 0, "the gradient of 0 ** 0 is not zero: %s" % got[:1]

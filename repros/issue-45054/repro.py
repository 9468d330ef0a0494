"""The derivative of x ** 0 with respect to x is zero, also at x = 0."""

import sys

import numpy as np
import paddle

if hasattr(paddle, "to_tensor"):
    tensor, power = paddle.to_tensor, paddle.pow
else:
    from paddle import fluid

    guard = fluid.dygraph.guard(fluid.CPUPlace())
    guard.__enter__()
    tensor, power = fluid.dygraph.to_variable, fluid.layers.elementwise_pow

base, exponent = tensor(np.zeros(1, "float32")), tensor(np.zeros(1, "float32"))
base.stop_gradient = exponent.stop_gradient = False
power(base + 1e-12 if "--workaround" in sys.argv else base, exponent).backward()
got = base.gradient().tolist()
assert got == [0], "the gradient of 0 ** 0 is not zero: %s" % got

"""Writing a differentiable value into a constant tensor makes that tensor differentiable."""

import os
import sys

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
x = paddle.to_tensor([1.0, 2.0, 3.0], stop_gradient=False)
table = paddle.zeros([2, 3])
if "--workaround" in sys.argv:
    table = paddle.stack([table[0], x * x])
else:
    table[1, :] = x * x
assert not table.stop_gradient, "stop_gradient is still set after a differentiable write"
table.sum().backward()
assert x.gradient() is not None, "no gradient flows through the write"
assert np.array_equal(x.gradient(), [2, 4, 6]), "wrong gradient: %s" % x.gradient()

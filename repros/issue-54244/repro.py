"""GroupNorm gives its parameters a gradient when its input needs none."""

import os
import sys

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
data = np.random.RandomState(0).randn(2, 4, 3, 3).astype("float32")
x = paddle.to_tensor(data, stop_gradient="--workaround" not in sys.argv)
norm = paddle.nn.GroupNorm(2, 4)
norm(x).sum().backward()
got = norm.bias.gradient()
assert np.array_equal(got, [18] * 4), "wrong bias gradient: %s" % got

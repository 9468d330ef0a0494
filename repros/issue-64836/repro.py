"""Conv2DTranspose is not built with output channels that its groups do not divide."""

import os

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
valid = paddle.nn.Conv2DTranspose(2, 4, 1, groups=2)
valid.weight.set_value(np.float32([1, 2, 3, 4]).reshape(2, 2, 1, 1))
got = valid(paddle.ones([1, 2, 1, 1])).numpy().ravel()
assert got.tolist() == [1, 2, 3, 4], "wrong output with valid groups: %s" % got
try:
    paddle.nn.Conv2DTranspose(2, 3, 1, groups=2)
except ValueError:
    pass
else:
    raise AssertionError("3 output channels in 2 groups are accepted")

"""Assigning through a slice whose start is past its end changes nothing."""

import os

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
x = paddle.full([2, 4], 3.0)
x[:, -1:0] = 1.0
assert np.array_equal(x.numpy(), np.full((2, 4), 3)), "an empty slice was written: %s" % x.numpy()

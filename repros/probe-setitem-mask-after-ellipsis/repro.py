"""Assigning a number through a mask after an ellipsis writes along the last axis."""

import os
import sys

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
want = np.arange(36, dtype="float32").reshape(3, 4, 3)
mask = np.array([True, False, True])
x = paddle.to_tensor(want)
if "--workaround" in sys.argv:
    x = paddle.where(paddle.to_tensor(mask), paddle.full_like(x, -1), x)
else:
    x[..., paddle.to_tensor(mask)] = -1
want[..., mask] = -1
assert np.array_equal(x.numpy(), want), "the mask is applied to the wrong axis: %s" % x.numpy()

"""Assigning through an empty index tensor changes nothing."""

import os

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
x = paddle.ones([3, 2])
x[paddle.to_tensor(np.zeros(0, dtype="int64"))] = paddle.zeros([2])
assert np.array_equal(x.numpy(), np.ones((3, 2))), "an empty index wrote: %s" % x.numpy()

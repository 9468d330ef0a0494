"""Adaptive max pooling of a long row to its own length changes nothing."""

import os

import numpy as np
import paddle
import paddle.nn.functional as F

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
x = np.random.RandomState(0).rand(1, 1, 1, 6001).astype("float32")
got = F.adaptive_max_pool2d(paddle.to_tensor(x), [1, 6001]).numpy()
assert got.shape == x.shape, got.shape
assert np.array_equal(got, x), "%d adaptive windows are misplaced" % (got != x).sum()

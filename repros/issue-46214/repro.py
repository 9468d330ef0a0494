"""Bilinear resizing to one column samples the middle of each row, not its left edge."""

import os

import numpy as np
import paddle
import paddle.nn.functional as F

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
x = np.array([[[[0, 1, 2], [10, 11, 12]]]], "float32")
got = F.interpolate(paddle.to_tensor(x), size=[2, 1], mode="bilinear", align_corners=False).numpy()
want = x[..., 1:2]
assert got.shape == want.shape, got.shape
assert np.allclose(got, want), "an output of width 1 is not sampled at the centre: %s" % got.ravel()

"""full_like can fill a tensor with infinity."""

import os

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
for value in [2.5, -np.inf, np.inf]:
    got = paddle.full_like(paddle.ones([2]), value).numpy()
    assert np.array_equal(got, [value] * 2), "wrong fill: %s" % got

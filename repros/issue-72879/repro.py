"""The unbiased variance of a single value is NaN."""

import os

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
got = paddle.var(paddle.to_tensor(np.array([3], "float32"))).numpy()
assert np.isnan(got).all(), "unbiased variance of one value is %s" % got

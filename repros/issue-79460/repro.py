"""erfinv is NaN outside the interval from -1 to 1."""

import os

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
got = paddle.erfinv(paddle.to_tensor(np.array([1.5, -4.0], "float32"))).numpy()
assert np.isnan(got).all(), "erfinv is not NaN outside its domain: %s" % got

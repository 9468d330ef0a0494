"""erfinv is NaN outside the interval from -1 to 1."""

import math
import os

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
for dtype in ("float32", "float64"):
    got = paddle.erfinv(paddle.to_tensor(np.array([0.5, 1.5, -4.0, np.inf], dtype))).numpy()
    assert np.isclose(math.erf(got[0]), 0.5), "wrong value inside the domain: %s" % got[0]
    assert np.isnan(got[1:]).all(), "erfinv is not NaN outside its domain: %s" % got[1:]

"""pinv of a singular matrix is finite and agrees with NumPy."""

import os

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
data = np.full((2, 2), 1.01, "float32")
got = paddle.linalg.pinv(paddle.to_tensor(data)).numpy()
assert not np.isnan(got).any(), "pinv of a singular matrix is NaN"
assert np.allclose(got, np.linalg.pinv(data)), "unexpected pseudo-inverse: %s" % got

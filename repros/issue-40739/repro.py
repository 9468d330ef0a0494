"""sort orders the numbers around a NaN and puts the NaN last."""

import os

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
data = np.array([4.0, np.nan, 3.0, 1.0, 2.0], dtype="float32")
got = paddle.sort(paddle.to_tensor(data)).numpy()
assert np.allclose(got, np.sort(data), equal_nan=True), "a NaN breaks the order: %s" % got

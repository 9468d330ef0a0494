"""max and min return NaN when the input holds a NaN, wherever it is."""

import os

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
for position in range(6):
    data = np.arange(6, dtype="float32")
    data[position] = np.nan
    x = paddle.to_tensor(data.reshape(2, 3))
    got = [paddle.max(x).numpy(), paddle.min(x).numpy()]
    assert np.isnan(got).all(), "max or min skips a NaN: %s gives %s" % (data, got)

"""max and min return NaN when the input holds a NaN, wherever it is."""

import os

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
x = paddle.to_tensor([3.0, 5.0, 2.0])
got = [paddle.max(x).numpy().item(), paddle.min(x).numpy().item()]
assert got == [5, 2], "wrong extremes of ordinary values: %s" % got
for position in range(6):
    data = np.arange(6, dtype="float32")
    data[position] = np.nan
    x = paddle.to_tensor(data.reshape(2, 3))
    got = [paddle.max(x).numpy(), paddle.min(x).numpy()]
    assert np.isnan(got).all(), "max or min skips a NaN: %s gives %s" % (data, got)

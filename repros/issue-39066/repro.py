"""strided_slice clamps a start that lies before the first element."""

import os
import sys

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
data = np.arange(1, 6, dtype="float32")
got = paddle.strided_slice(
    paddle.to_tensor(data), [0], [0 if "--workaround" in sys.argv else -7], [5], [2]
).numpy()
assert np.array_equal(got, data[-7:5:2]), "the start was not clamped: %s" % got

"""flatten_ of the first two axes keeps the values in order."""

import os
import sys

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
data = np.arange(1, 13, dtype="float32").reshape(2, 3, 2)
x = paddle.to_tensor(data)
got = (x.flatten(0, 1) if "--workaround" in sys.argv else x.flatten_(0, 1)).numpy()
assert np.array_equal(got, data.reshape(6, 2)), "flatten_ changes the values"

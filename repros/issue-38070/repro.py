"""max of a tensor with seven dimensions accepts a negative axis."""

import os
import sys

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
data = np.random.RandomState(0).rand(2, 1, 2, 1, 2, 2, 3).astype("float32")
got = paddle.max(paddle.to_tensor(data), axis=6 if "--workaround" in sys.argv else -1).numpy()
assert np.array_equal(got, data.max(-1)), "wrong maxima: %s" % got

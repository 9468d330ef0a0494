"""scale_ applies act to its result, as scale does."""

import os
import sys

import numpy as np
import paddle
import paddle.nn.functional as F

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
data = np.array([-1.0, 2.0], "float32")
x = paddle.to_tensor(data)
got = (F.relu(x.scale_(3.0)) if "--workaround" in sys.argv else x.scale_(3.0, act="relu")).numpy()
assert np.array_equal(got, np.maximum(3 * data, 0)), "scale_ ignores act: %s" % got

"""Indexing with a tensor of shape [1] keeps the indexed axis, as a longer index does."""

import os
import sys

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
data = np.arange(12, dtype="float32").reshape(3, 4)
x, index = paddle.to_tensor(data), paddle.to_tensor([2])
got = (paddle.gather(x, index) if "--workaround" in sys.argv else x[index]).numpy()
assert got.shape == (1, 4), "a one-element index drops the axis: %s" % (got.shape,)
assert np.array_equal(got, data[[2]]), "wrong row: %s" % got

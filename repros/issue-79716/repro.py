"""A None before a tensor index does not change which axis the tensor indexes."""

import os
import sys

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
data = np.arange(12, dtype="float32").reshape(3, 4)
# Zeros are in range on every axis, so a misplaced index reads no stray memory.
x, index = paddle.to_tensor(data), paddle.to_tensor([0, 0])
got = (x[index].unsqueeze(0) if "--workaround" in sys.argv else x[None, index]).numpy()
assert got.ndim == 3, "None is dropped next to a tensor index"
assert got.shape == (1, 2, 4), "None shifts the indexed axis: %s" % (got.shape,)
assert np.array_equal(got, data[None, [0, 0]]), "wrong values: %s" % got

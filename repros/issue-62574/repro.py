"""take_along_axis broadcasts indices that are longer than the input along the axis."""

import os
import sys

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
data = np.arange(6, dtype="float32").reshape(2, 3)
index = np.array([[1], [0], [1], [1]], dtype="int64")
want = np.take_along_axis(data, index, axis=0)
if "--workaround" in sys.argv:
    got = paddle.index_select(paddle.to_tensor(data), paddle.to_tensor(index[:, 0]), axis=0)
else:
    got = paddle.take_along_axis(paddle.to_tensor(data), paddle.to_tensor(index), axis=0)
assert np.array_equal(got.numpy(), want), "take_along_axis does not broadcast: %s" % got.numpy()

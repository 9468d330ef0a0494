"""put_along_axis with no indices returns its input unchanged."""

import os

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
data = np.arange(10, dtype="float32").reshape(2, 5)
index = paddle.to_tensor([[1], [3]])
got = paddle.put_along_axis(
    paddle.to_tensor(data), index, paddle.full([2, 1], -1.0), axis=1
).numpy()
assert got.tolist() == [[0, -1, 2, 3, 4], [5, 6, 7, -1, 9]], "an ordinary write is wrong: %s" % got

index = paddle.to_tensor(np.zeros((2, 0), dtype="int64"))
got = paddle.put_along_axis(paddle.to_tensor(data), index, paddle.ones([2, 3]), axis=1).numpy()
assert np.array_equal(got, data), "empty indices changed the input: %s" % got

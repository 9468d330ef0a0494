"""cummax and cummin of an empty tensor are empty."""

import os

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
for data in np.array([[2.0, 1.0, 3.0], [4.0, 6.0, 5.0]]), np.zeros((3, 0)):
    for scan, oracle in (paddle.cummax, np.maximum), (paddle.cummin, np.minimum):
        values, indices = scan(paddle.to_tensor(data), axis=-1)
        got = values.numpy()
        assert np.array_equal(got, oracle.accumulate(data, axis=-1)), "wrong values: %s" % got
        assert tuple(indices.shape) == data.shape, "wrong shape of indices: %s" % indices.shape

"""nonzero(as_tuple=True) gives the indices along every axis of a rank-3 tensor."""

import os
import sys

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
data = np.array([[[0, 1], [0, 0]], [[0, 0], [1, 1]]], dtype="float32")
x = paddle.to_tensor(data)
if "--workaround" in sys.argv:
    parts = paddle.unbind(paddle.nonzero(x), axis=1)
else:
    parts = paddle.nonzero(x, as_tuple=True)
got = [part.numpy().ravel().tolist() for part in parts]
assert got == [part.tolist() for part in np.nonzero(data)], "nonzero gives wrong indices: %s" % got

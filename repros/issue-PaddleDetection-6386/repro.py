"""A network with SyncBatchNorm runs in one process on the CPU."""

import sys

import numpy as np
import paddle

paddle.set_device("cpu")
data = np.arange(16, dtype="float32").reshape(2, 2, 2, 2)
norm = paddle.nn.BatchNorm2D(2) if "--workaround" in sys.argv else paddle.nn.SyncBatchNorm(2)
got = norm(paddle.to_tensor(data)).numpy()
want = (data - data.mean((0, 2, 3), keepdims=True)) / data.std((0, 2, 3), keepdims=True)
assert np.allclose(got, want, atol=1e-4), "wrong normalization: %s" % got

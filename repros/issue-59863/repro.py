"""index_fill_ along axis 1 fills columns."""

import os
import sys

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
want = np.arange(12, dtype="float32").reshape(3, 4)
x, index = paddle.to_tensor(want), paddle.to_tensor([0, 2])
if "--workaround" in sys.argv:
    x = out = paddle.index_fill(x, index, 1, -1)
else:
    out = paddle.index_fill_(x, index, 1, -1)
want[:, [0, 2]] = -1
for got in x.numpy(), out.numpy():
    assert np.array_equal(got, want), "index_fill_ fills the wrong axis: %s" % got

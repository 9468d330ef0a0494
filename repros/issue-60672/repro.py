"""Tensor.unfold can be applied to its own result."""

import os
import sys

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
x = np.arange(12, dtype="float32").reshape(3, 4)
rows = paddle.to_tensor(x).unfold(0, 2, 1)
if "--workaround" in sys.argv:
    rows = paddle.to_tensor(rows.numpy())
got = rows.unfold(1, 2, 1).numpy()
want = np.array([[x[i : i + 2, j : j + 2] for j in range(3)] for i in range(2)])
assert np.array_equal(got, want), got

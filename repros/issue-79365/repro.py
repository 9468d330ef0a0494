"""Elementwise operators broadcast against an axis of size zero."""

import os

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
cases = [
    ("add", "float32"),
    ("subtract", "float32"),
    ("multiply", "float32"),
    ("minimum", "int64"),
    ("equal", "float32"),
    ("logical_xor", "bool"),
    ("bitwise_or", "int32"),
]
for name, dtype in cases:
    for rows in ([[0, 2, 5], [4, 0, 1]], np.zeros((0, 3))):
        for other in ([[3, 2, 0]], [3, 2, 0]):
            x, y = np.array(rows, dtype), np.array(other, dtype)
            got = getattr(paddle, name)(paddle.to_tensor(x), paddle.to_tensor(y)).numpy()
            assert np.array_equal(got, getattr(np, name)(x, y)), "%s gives %r" % (name, got)

"""pinv of an empty tensor is empty, with its last two axes swapped."""

import os

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
cases = [
    (np.array([[1.0, 2.0, 0.0], [3.0, 5.0, 1.0]]), False),
    (np.zeros((0, 2, 3)), False),
    (np.zeros((0, 3)), False),
    (np.zeros((0, 3, 3)), True),
]
for data, hermitian in cases:
    got = paddle.linalg.pinv(paddle.to_tensor(data), hermitian=hermitian).numpy()
    want = np.linalg.pinv(data)
    assert got.shape == want.shape and np.allclose(got, want), "wrong inverse: %r" % got

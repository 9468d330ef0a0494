"""max over a list of all the axes, some of them negative, is the largest element."""

import os
import sys

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
data = np.array([[1, 5, 2], [7, 3, 4]], "float32")
for reduce, want in [(paddle.max, 7), (paddle.min, 1)]:
    got = reduce(
        paddle.to_tensor(data), axis=None if "--workaround" in sys.argv else [-2, -1]
    ).numpy()
    assert got.size == 1 and got.item() == want, "wrong extreme: %s" % got

"""Equal elements compare as equal when a vector is compared with a matrix."""

import os
import sys

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
a, b = np.array([1, 5, 3], "float32"), np.array([[1, 5, 3], [1, 5, 3]], "float32")
x, y = paddle.to_tensor(a), paddle.to_tensor(b)
if "--workaround" in sys.argv:
    x = x.unsqueeze(0)
for name, want in [
    ("less_than", a < b),
    ("less_equal", a <= b),
    ("greater_than", a > b),
    ("greater_equal", a >= b),
]:
    got = getattr(paddle, name)(x, y).numpy()
    assert np.array_equal(got, want), "wrong result for ties: %s gives %s" % (name, got)

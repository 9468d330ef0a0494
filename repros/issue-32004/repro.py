"""tile and expand give a six-dimensional tensor its gradient."""

import os

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
shape = [2, 1, 2, 1, 2, 1]
for grow in [
    lambda x: paddle.tile(x, [1, 1, 1, 1, 1, 3]),
    lambda x: paddle.expand(x, shape[:5] + [3]),
]:
    x = paddle.to_tensor(np.ones(shape, "float32"), stop_gradient=False)
    grow(x).sum().backward()
    got = x.gradient()
    assert got is not None, "no gradient in six dimensions"
    assert np.array_equal(got, np.full(shape, 3)), "wrong gradient: %s" % got

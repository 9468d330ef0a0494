"""The gradient of max is 1 at each maximum and 0 elsewhere, at any rank."""

import os
import sys

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
a = np.random.RandomState(0).permutation(96).reshape(2, 3, 2, 2, 2, 2).astype("float32")
x = paddle.to_tensor(a, stop_gradient=False)
y = x.max(4).max(3).max(1) if "--workaround" in sys.argv else x.max([1, 3, 4])
y.sum().backward()
got, want = np.array(x.grad), a == a.max((1, 3, 4), keepdims=True)
assert np.array_equal(got, want), "max gradient is wrong: %s" % got.ravel()[:8]

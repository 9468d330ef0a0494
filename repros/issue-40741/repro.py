"""paddle.grad adds up both paths when a tensor is multiplied by its own sum."""

import os
import sys

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
data = np.array([[1, 2, 3], [4, 5, 6]], "float32")
x = paddle.to_tensor(data, stop_gradient=False)
w = x * paddle.full([2, 3], 2.0)
loss = (w * w.sum(axis=1).reshape([2, 1])).sum()
if "--workaround" in sys.argv:
    loss.backward()
    got = x.gradient()
else:
    got = paddle.grad(loss, x)[0].numpy()
want = 8 * data.sum(1, keepdims=True).repeat(3, axis=1)
assert got.shape == want.shape, got.shape
assert np.allclose(got, want), "paddle.grad is wrong for a tensor used twice: %s" % got

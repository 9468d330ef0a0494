"""einsum has the right gradients when a contracted axis is broadcast."""

import os
import sys

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
a = np.array([[1, 2], [3, 4]], "float32")
b = np.array([[5.25, 7.75]], "float32")
x = paddle.to_tensor(a, stop_gradient=False)
y = paddle.to_tensor(b, stop_gradient=False)
rhs = y.expand([2, 2]) if "--workaround" in sys.argv else y
out = paddle.einsum("ij,ij->j", x, rhs)
assert np.allclose(out.numpy(), (a * b).sum(0)), "unexpected forward result"
out.sum().backward()
got = x.gradient()
assert np.array_equal(got, b.repeat(2, 0)), "einsum gradient ignores the broadcast: %s" % got

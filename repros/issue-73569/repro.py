"""transpose_y changes neither the product with a vector nor its gradients."""

import os
import sys

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
a, b, weight = np.arange(1.0, 7.0).reshape(2, 3), np.array([2.0, -1.0, 4.0]), np.array([1.0, 3.0])
x, y = paddle.to_tensor(a, stop_gradient=False), paddle.to_tensor(b, stop_gradient=False)
out = paddle.matmul(x, y, transpose_y="--workaround" not in sys.argv)
assert np.allclose(out.numpy(), a @ b), "wrong product: %s" % out.numpy()
(out * paddle.to_tensor(weight)).sum().backward()
for got, want in (np.array(x.grad), np.outer(weight, b)), (np.array(y.grad), weight @ a):
    assert got.shape == want.shape and np.allclose(got, want), "matmul gradient is wrong: %s" % got

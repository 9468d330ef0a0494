"""triangular_solve and its gradients work for any batch size, including zero."""

import os

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
for batch in 2, 0:
    a, b = np.tile([[2.0, 1.0], [0.0, 4.0]], (batch, 1, 1)), np.tile([[4.0], [8.0]], (batch, 1, 1))
    x, y = paddle.to_tensor(a, stop_gradient=False), paddle.to_tensor(b, stop_gradient=False)
    out = paddle.linalg.triangular_solve(x, y)
    got = out.numpy()
    assert got.shape == b.shape and np.allclose(got, [[1], [2]]), "wrong solution: %s" % got
    out.sum().backward()
    got = np.array(y.grad)
    assert got.shape == b.shape and np.allclose(got, [[0.5], [0.125]]), "wrong gradient: %s" % got

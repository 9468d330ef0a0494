"""householder_product has the right gradient when tau needs one."""

import os

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
arrays = [np.array([[1.0, 0.0], [2.0, 1.0], [3.0, 4.0]]), np.array([0.5, 0.25])]
u, v = np.array([[1.0], [2.0], [3.0]]), np.array([[0.0], [1.0], [4.0]])
first, second = np.eye(3) - 0.5 * u.dot(u.T), np.eye(3) - 0.25 * v.dot(v.T)
slopes = [-u.dot(u.T).dot(second), -first.dot(v.dot(v.T))]
xs = [paddle.to_tensor(value) for value in arrays]
for i, x in enumerate(xs):
    x.stop_gradient = i != 1
paddle.linalg.householder_product(*xs).sum().backward()
got, want = np.array(xs[1].grad), [slope[:, :2].sum() for slope in slopes]
assert np.allclose(got, want, atol=1e-6), "householder_product gradient is wrong: %s" % got

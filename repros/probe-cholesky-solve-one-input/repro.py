"""cholesky_solve has the right gradient when only some inputs need one."""

import os
import sys

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
factor = np.array([[2.0, 0.0], [1.0, 3.0]])
arrays = [np.array([[1.0], [2.0]]), factor]
xs = [paddle.to_tensor(value) for value in arrays]
for i, x in enumerate(xs):
    x.stop_gradient = i != 0 and "--workaround" not in sys.argv
paddle.linalg.cholesky_solve(*xs).sum().backward()
got, want = np.array(xs[0].grad), np.linalg.solve(factor.dot(factor.T), np.ones((2, 1)))
assert np.allclose(got, want, atol=1e-6), "cholesky_solve gradient is wrong: %s" % got

"""solve has the right gradient when only some inputs need one."""

import os
import sys

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
a, b = np.array([[3.0, 1.0], [1.0, 2.0]]), np.array([[9.0], [8.0]])
arrays = [a, b]
xs = [paddle.to_tensor(value) for value in arrays]
for i, x in enumerate(xs):
    x.stop_gradient = i != 0 and "--workaround" not in sys.argv
paddle.linalg.solve(*xs).sum().backward()
got, want = (
    np.array(xs[0].grad),
    -np.linalg.solve(a.T, np.ones((2, 1))).dot(np.linalg.solve(a, b).T),
)
assert np.allclose(got, want, atol=1e-6), "solve gradient is wrong: %s" % got

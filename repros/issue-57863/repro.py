"""triangular_solve has the right gradient when only that of the matrix is asked for."""

import os
import sys

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
a = paddle.to_tensor(np.array([[2.37]], "float32"), stop_gradient=False)
b = paddle.to_tensor(np.array([[7.0]], "float32"), stop_gradient=False)
out = paddle.linalg.triangular_solve(a, b, upper=False)
got = paddle.grad(out, [a, b] if "--workaround" in sys.argv else [a])[0].numpy()
assert np.allclose(got, -7 / 2.37**2), "triangular_solve gradient is wrong: %s" % got

"""qr has a gradient when R is not used. For one column, Q is that column made unit."""

import os
import sys

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
a = np.array([[3.0], [4.0]])
x = paddle.to_tensor(a, stop_gradient=False)
q, r = paddle.linalg.qr(x)
(q.abs().sum() + r.sum() * 0 if "--workaround" in sys.argv else q.abs().sum()).backward()
got, want = np.array(x.grad), 1 / 5.0 - a * a.sum() / 5.0**3
assert np.allclose(got, want), "qr gradient is wrong: %s" % got

"""Backward may start at the result of an in-place operation."""

import os
import sys

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
x = paddle.to_tensor(np.array([0.5, 1.0], "float32"), stop_gradient=False)
out = (x * 3).tanh_()
if "--workaround" in sys.argv:
    out = out.sum()
out.backward()
got = x.gradient()
want = 3 / np.cosh(3 * x.numpy()) ** 2
assert np.allclose(got, want, atol=1e-5), "backward from an in-place result is wrong: %s" % got

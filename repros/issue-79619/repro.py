"""i1 is finite wherever its result fits in float64."""

import os
import sys

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
z = 712.0
want = np.exp(z - 0.5 * np.log(2 * np.pi * z)) * (1 - 3 / (8 * z))  # The asymptotic series.
x = paddle.to_tensor(np.array([z]))
if "--workaround" in sys.argv:
    got = paddle.exp(x + paddle.log(paddle.i1e(x))).numpy().item()
else:
    got = paddle.i1(x).numpy().item()
assert np.isclose(got, want, rtol=1e-5), "i1 overflows too early: %s" % got

"""heaviside of NaN is NaN."""

import os
import sys

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
x = paddle.to_tensor([np.nan, 2.0])
y = paddle.heaviside(x, paddle.to_tensor([0.5, 0.5]))
if "--workaround" in sys.argv:
    y = paddle.where(paddle.isnan(x), x, y)
got = y.numpy()
assert got[1] == 1, "wrong step for a positive number: %s" % got
assert np.isnan(got[0]), "heaviside turns NaN into a number: %s" % got

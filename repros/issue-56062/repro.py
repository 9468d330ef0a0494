"""atan2 can be differentiated when only one of its inputs needs a gradient."""

import os
import sys

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
y = paddle.to_tensor(np.array([1, 3], "float32"), stop_gradient=False)
x = paddle.to_tensor(np.array([2, 4], "float32"))
if "--workaround" in sys.argv:
    x.stop_gradient = False
paddle.atan2(y, x).sum().backward()
got = y.gradient()
assert np.allclose(got, [2 / 5, 4 / 25]), "unexpected gradient: %s" % got

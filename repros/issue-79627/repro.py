"""The gradient of expm1 is exp(x), also where expm1 itself has rounded to -1."""

import os
import sys

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
x = paddle.to_tensor(np.array([-50.0]), stop_gradient=False)
out = paddle.exp(x) - 1 if "--workaround" in sys.argv else paddle.expm1(x)
out.backward()
got = x.gradient()
assert np.allclose(got, np.exp(-50.0), atol=0), "expm1 gradient is lost to rounding: %s" % got

"""The gradient of SiLU is finite for a very negative input."""

import os
import sys

import numpy as np
import paddle
import paddle.nn.functional as F

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
x = paddle.to_tensor(np.array([-709.0, 0.0]), stop_gradient=False)
y = x * F.sigmoid(x) if "--workaround" in sys.argv else F.silu(x)
y.sum().backward()
got = x.gradient()
assert np.isclose(got[1], 0.5), "unexpected gradient at zero: %s" % got
assert np.isfinite(got).all(), "silu has a non-finite gradient: %s" % got
assert np.allclose(got[0], 0, atol=1e-20), got

"""The gradient of SELU is never negative, however negative the input."""

import os

import numpy as np
import paddle
import paddle.nn.functional as F

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
x = paddle.to_tensor(np.array([-30.0, -700.0]), stop_gradient=False)
F.selu(x).sum().backward()
got = x.gradient()
assert (got >= 0).all(), "selu has a negative gradient: %s" % got
assert np.allclose(got, 1.7580993408473766 * np.exp(x.numpy()), rtol=0, atol=1e-12), got

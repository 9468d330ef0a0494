"""The gradient of ELU is exp(x) for negative x, also where that is tiny."""

import os

import numpy as np
import paddle
import paddle.nn.functional as F

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
x = paddle.to_tensor(np.array([-40.0]), stop_gradient=False)
F.elu(x).sum().backward()
got = x.gradient()
assert np.allclose(got, np.exp(-40.0), rtol=1e-6, atol=0), "elu's gradient cancels out: %s" % got

"""zeros_like returns a constant, which can be written to in place."""

import os
import sys

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
x = paddle.to_tensor(np.ones(3, "float32"), stop_gradient=False)
out = paddle.zeros(x.shape) if "--workaround" in sys.argv else paddle.zeros_like(x)
assert out.stop_gradient, "zeros_like requires a gradient"
out[0] = 2.0
assert np.array_equal(out.numpy(), [2, 0, 0]), "unexpected values"

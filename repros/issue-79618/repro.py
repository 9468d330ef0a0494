"""i0 is finite wherever its value fits in a float64."""

import os
import sys

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
x = paddle.to_tensor(np.array([712.0]))
if "--workaround" in sys.argv:
    half = paddle.exp(x / 2)
    out = paddle.i0e(x) * half * half
else:
    out = paddle.i0(x)
# For large x, i0(x) approaches exp(x) / sqrt(2 pi x) * (1 + 1 / 8x).
want = np.exp(712 - np.log(2 * np.pi * 712) / 2) * (1 + 1 / (8 * 712))
assert np.allclose(out.numpy(), want), "i0 overflows too early: %s" % out.numpy()

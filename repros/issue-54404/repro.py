"""Average pooling that counts padding divides by the whole window, also with uneven padding."""

import os
import sys

import numpy as np
import paddle
import paddle.nn.functional as F

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
x = np.ones((1, 1, 3, 5), "float32")
padded = np.pad(x, [(0, 0), (0, 0), (0, 0), (1, 2)], "constant")
if "--workaround" in sys.argv:
    got = F.avg_pool2d(paddle.to_tensor(padded), [3, 4], exclusive=False).numpy()
else:
    got = F.avg_pool2d(paddle.to_tensor(x), [3, 4], padding=[0, 0, 1, 2], exclusive=False).numpy()
want = padded.reshape(1, 1, 1, 3, 2, 4).mean((3, 5))
assert got.shape == want.shape, got.shape
assert np.allclose(got, want), "the divisor leaves out some trailing padding: %s" % got.ravel()

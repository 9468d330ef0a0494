"""Max pooling honours ceil_mode when it also returns the mask."""

import os
import sys

import numpy as np
import paddle
import paddle.nn.functional as F

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
x = paddle.to_tensor(np.arange(9, dtype="float32").reshape(1, 1, 3, 3))
if "--workaround" in sys.argv:
    out = F.max_pool2d(x, 2, ceil_mode=True)
else:
    out, _ = F.max_pool2d(x, 2, ceil_mode=True, return_mask=True)
got = out.numpy()
assert got.shape == (1, 1, 2, 2), "return_mask switches ceil_mode off: %s" % (got.shape,)
assert got.ravel().tolist() == [4, 5, 7, 8], got

for pool, rank in ((F.max_pool1d, 1), (F.max_pool3d, 3)):
    x = paddle.ones([1, 1] + [3] * rank)
    if "--workaround" in sys.argv:
        out = pool(x, 2, ceil_mode=True)
    else:
        out, _ = pool(x, 2, ceil_mode=True, return_mask=True)
    assert out.shape[2:] == [2] * rank, "return_mask switches ceil_mode off: %s" % (out.shape,)

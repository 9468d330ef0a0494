"""Max pooling makes no output from a window that is larger than the unpadded input."""

import os

import paddle
import paddle.nn.functional as F

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
x = paddle.ones([1, 1, 1, 2])
try:
    got = F.max_pool2d(x, kernel_size=2, stride=2)
except ValueError:
    pass
else:
    assert 0 in got.shape, "a 2 by 2 window is fitted into one row: %s" % list(got.shape)

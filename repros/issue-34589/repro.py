"""squeeze_ removes the last axis of a column, as squeeze does."""

import os
import sys

import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
x = paddle.ones([3, 1])
out = x.squeeze(1) if "--workaround" in sys.argv else x.squeeze_(1)
assert list(out.shape) == [3], "squeeze_ gives the shape %s" % (out.shape,)

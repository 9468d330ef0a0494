"""The length of a float32 arange comes from its arguments, not from their float32 roundings."""

import os
import sys

import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
start = 2**24
dtype = "int64" if "--workaround" in sys.argv else "float32"
out = paddle.arange(start, start + 5, 1, dtype=dtype).astype("float32")
assert list(out.shape) == [5], "arange rounds its bounds before counting: %s" % (out.shape,)

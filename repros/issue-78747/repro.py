"""The length of a float32 arange comes from its arguments, not from their float32 roundings."""

import os
import sys

import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
got = paddle.arange(1, 4, 1, dtype="float32").numpy()
assert got.tolist() == [1, 2, 3], "an ordinary range is wrong: %s" % got

start = 2**24
dtype = "int64" if "--workaround" in sys.argv else "float32"
out = paddle.arange(start, start + 5, 1, dtype=dtype).astype("float32")
assert list(out.shape) == [5], "arange rounds its bounds before counting: %s" % (out.shape,)

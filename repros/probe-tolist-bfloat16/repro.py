"""tolist of a bfloat16 tensor gives its values."""

import os
import sys

import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
x = paddle.to_tensor([1.5, -2.0]).astype("bfloat16")
if "--workaround" in sys.argv:
    x = x.astype("float32")
got = x.tolist()
assert got == [1.5, -2.0], "tolist returns raw bits: %s" % got

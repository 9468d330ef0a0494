"""full fills an int64 tensor with the largest int64 exactly."""

import os
import sys

import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
largest = 2**63 - 1
if "--workaround" in sys.argv:
    out = paddle.to_tensor([largest, largest], dtype="int64")
else:
    out = paddle.full([2], largest, dtype="int64")
got = out.numpy().tolist()
assert got == [largest, largest], "full overflows: %s" % got

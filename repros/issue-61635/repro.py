"""divide of two integer tensors is true division."""

import os
import sys

import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
a, b = paddle.to_tensor([1, 7], dtype="int32"), paddle.to_tensor([4, 2], dtype="int32")
if "--workaround" in sys.argv:
    a, b = a.astype("float32"), b.astype("float32")
got = paddle.divide(a, b).numpy().tolist()
assert got == [0.25, 3.5], "divide truncates the quotient: %s" % got

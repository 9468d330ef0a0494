"""equal tells apart small floats that differ."""

import os
import sys

import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
x = paddle.to_tensor([1e-9], dtype="float32")
y = paddle.to_tensor([5e-9], dtype="float32")
if "--workaround" in sys.argv:
    same = paddle.logical_and(x <= y, x >= y)
else:
    same = paddle.equal(x, y)
assert not same.numpy()[0], "equal has a hidden tolerance: 1e-9 equals 5e-9"

"""equal tells apart small floats that differ."""

import os
import sys

import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
x = paddle.to_tensor([1e-9, 2.0, 3.0], dtype="float32")
y = paddle.to_tensor([5e-9, 2.0, 4.0], dtype="float32")
if "--workaround" in sys.argv:
    same = paddle.logical_and(x <= y, x >= y).numpy()
else:
    same = paddle.equal(x, y).numpy()
assert same[1:].tolist() == [True, False], "ordinary values compare wrongly: %s" % same
assert not same[0], "equal has a hidden tolerance: 1e-9 equals 5e-9"

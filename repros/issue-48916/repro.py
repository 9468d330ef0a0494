"""An integer tensor times a float tensor keeps the fraction, or is refused."""

import os
import sys

import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
count, half = paddle.to_tensor([3], dtype="int64"), paddle.to_tensor([0.5], dtype="float32")
assert (count * count).numpy().tolist() == [9], "a product of integers is wrong"
if "--workaround" in sys.argv:
    count = count.astype("float32")
try:
    product = count * half
except TypeError:
    if "--workaround" in sys.argv:  # A workaround has to give the result.
        raise
else:
    got = product.numpy().tolist()
    assert got == [1.5], "the float operand is truncated to an integer: %s" % got

"""full_like fills an int64 tensor with the largest int64 exactly."""

import os

import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
largest = 2**63 - 1
got = paddle.full_like(paddle.zeros([2], dtype="int64"), largest).numpy().tolist()
assert got == [largest, largest], "full_like overflows: %s" % got

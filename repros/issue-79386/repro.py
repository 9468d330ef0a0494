"""iinfo gives the largest uint64 as an unsigned number."""

import os

import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
largest = paddle.full([1], paddle.iinfo(paddle.int32).max, "int32").numpy()
assert largest.item() == 2**31 - 1, "unexpected largest int32: %s" % largest

got = paddle.iinfo(paddle.uint64).max
assert got == 2**64 - 1, "the largest uint64 is reported as %s" % got

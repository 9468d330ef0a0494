"""iinfo gives the largest uint64 as an unsigned number."""

import paddle

got = paddle.iinfo(paddle.uint64).max
assert got == 2**64 - 1, "the largest uint64 is reported as %s" % got

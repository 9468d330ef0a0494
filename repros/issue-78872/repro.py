"""Under to_static, the result of unique can be cast."""

import os
import sys

import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))


def cast_last(x):
    return paddle.cast(paddle.unique(x), "float32")


def cast_first(x):
    return paddle.unique(paddle.cast(x, "float32"))


distinct = cast_first if "--workaround" in sys.argv else cast_last
try:
    compiled = paddle.jit.to_static(distinct, full_graph=True)
except TypeError:  # Older releases have no other mode.
    compiled = paddle.jit.to_static(distinct)
got = compiled(paddle.to_tensor([5, 2, 5, 9], dtype="int64")).numpy().tolist()
assert got == [2, 5, 9], "wrong values: %s" % got

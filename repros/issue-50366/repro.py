"""Under to_static, range takes a tensor even when it is reached through another call."""

import os
import sys

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))


def same(thing):
    return thing


def indirect(x, count):
    for _ in same(range)(count):
        x = x + 1
    return x


def direct(x, count):
    for _ in range(count):
        x = x + 1
    return x


func = direct if "--workaround" in sys.argv else indirect
try:
    static = paddle.jit.to_static(func, full_graph=True)
except TypeError:  # older releases always convert the whole function
    static = paddle.jit.to_static(func)
got = static(paddle.zeros([2]), paddle.to_tensor([3], "int32")).numpy()
assert np.array_equal(got, [3, 3]), "unexpected result: %s" % got

"""Under to_static, `a and f()` does not run f when the tensor a is false."""

import os
import sys

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))


def mark(t):
    paddle.assign(t * 7, t)
    return t.mean() > 0


def joined(flag, t):
    if flag[0] > 0 and mark(t):
        flag = flag + 1
    return t + 0


def nested(flag, t):
    if flag[0] > 0:
        if mark(t):
            flag = flag + 1
    return t + 0


func = nested if "--workaround" in sys.argv else joined
try:
    static = paddle.jit.to_static(func, full_graph=True)
except TypeError:  # older releases always convert the whole function
    static = paddle.jit.to_static(func)
got = static(paddle.zeros([1]), paddle.ones([2])).numpy()
assert np.array_equal(got, [1, 1]), "`and` did not short-circuit: %s" % got

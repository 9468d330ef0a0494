"""Under to_static, a tensor loop can append to a list that already has items."""

import os

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))


def collect(x):
    count = paddle.ones(shape=[1], dtype="int32") * 2
    items = [x + 10, x + 20]
    for _ in range(count):
        items.append(x)
    return paddle.concat(items)


try:
    static = paddle.jit.to_static(collect, full_graph=True)
except TypeError:  # older releases always convert the whole function
    static = paddle.jit.to_static(collect)
got = static(paddle.ones([1])).numpy()
assert np.array_equal(got, [11, 21, 1, 1]), "the list lost its first items: %s" % got

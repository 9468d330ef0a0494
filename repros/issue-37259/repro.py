"""to_static converts a for loop over a list literal."""

import numpy as np
import paddle


def scale(x):
    for factor in [2, 3, 5]:
        x = x * factor
    return x


try:
    static = paddle.jit.to_static(scale, full_graph=True)
except TypeError:  # older releases always convert the whole function
    static = paddle.jit.to_static(scale)
got = static(paddle.ones([2])).numpy()
assert np.array_equal(got, [30, 30]), "unexpected result: %s" % got

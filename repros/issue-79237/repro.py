"""histogram_bin_edges works under to_static."""

import os

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))


def edges(x):
    return paddle.histogram_bin_edges(x, bins=4, min=0, max=8)


try:
    static = paddle.jit.to_static(edges, full_graph=True)
except TypeError:  # older releases always convert the whole function
    static = paddle.jit.to_static(edges)
got = static(paddle.to_tensor([1.0, 2.0, 7.0])).numpy()
assert np.allclose(got, [0, 2, 4, 6, 8]), "unexpected edges: %s" % got

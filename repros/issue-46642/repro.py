"""numpy() on a sparse tensor gives its values or raises an error; it does not crash."""

import os
import sys

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
x = paddle.sparse.sparse_coo_tensor([[0, 1], [1, 0]], [2.0, 3.0], [2, 2])
assert x.values().numpy().tolist() == [2, 3], "unexpected stored values"
if "--workaround" in sys.argv:
    x = x.to_dense()
try:
    got = x.numpy()
except (ValueError, RuntimeError, TypeError):
    if "--workaround" in sys.argv:  # A workaround has to give the result.
        raise
else:
    assert np.array_equal(got, [[0, 2], [3, 0]]), "wrong values: %s" % got

"""sparse_coo_tensor accepts its shape as a tuple."""

import os
import sys

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
shape = [2, 3] if "--workaround" in sys.argv else (2, 3)
x = paddle.sparse.sparse_coo_tensor([[0, 1], [2, 0]], [4.0, 5.0], shape)
got = x.to_dense().numpy()
assert np.array_equal(got, [[0, 0, 4], [5, 0, 0]]), "unexpected dense form: %s" % got

"""The gradient of a sparse sum has entries exactly where its operand has."""

import os

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
x = paddle.to_tensor(np.array([0, 0, 2, 3], "float32")).to_sparse_coo(1)
y = paddle.to_tensor(np.array([0, 1, 4, 5], "float32")).to_sparse_coo(1)
x.stop_gradient = y.stop_gradient = False
paddle.sparse.add(x, y).backward()
got = x.grad.to_dense().numpy()
assert np.array_equal(got, [0, 0, 1, 1]), "sparse gradient has foreign entries: %s" % got

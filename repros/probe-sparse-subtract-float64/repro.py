"""The difference of two float64 COO tensors has gradients of 1 and -1 at their entries."""

import os
import sys

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
paddle.disable_signal_handler()  # it allocates, and so can deadlock on a damaged heap
dtype = "float32" if "--workaround" in sys.argv else "float64"
a, b = np.full((300, 300), 3, dtype), np.ones((300, 300), dtype)
a[1, 1] = b[0, 0] = 0
x, y = paddle.to_tensor(a, stop_gradient=False), paddle.to_tensor(b, stop_gradient=False)
out = paddle.sparse.subtract(x.to_sparse_coo(2), y.to_sparse_coo(2)).to_dense()
assert np.array_equal(out.numpy(), a - b), "wrong difference"
out.sum().backward()
assert np.allclose(np.array(x.grad)[a != 0], 1), "wrong gradient of the left operand"
assert np.allclose(np.array(y.grad)[b != 0], -1), "wrong gradient of the right operand"

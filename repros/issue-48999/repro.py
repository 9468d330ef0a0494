"""pow broadcasts a base that has fewer dimensions than the exponent."""

import os
import sys

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
base, exponent = np.array([2.0]), np.array([[0.5, 1.0, 3.0], [0.0, 5.0, 6.0]])
x = paddle.to_tensor(base)
if "--workaround" in sys.argv:
    x = x.reshape([1, 1])
got = paddle.pow(x, paddle.to_tensor(exponent)).numpy()
assert got.shape == (2, 3), "wrong shape: %s" % (got.shape,)
assert np.allclose(got, base**exponent), "pow swaps base and exponent: %s" % got

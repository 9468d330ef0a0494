"""x[mask] = values writes one value to each selected element."""

import sys

import numpy as np
import paddle

x = paddle.zeros([1, 4])
mask = paddle.to_tensor([[True, False, True, True]])
values = paddle.to_tensor([1.0, 2.0, 3.0])
if "--workaround" in sys.argv:
    x = paddle.scatter_nd_add(x, paddle.nonzero(mask), values)
else:
    x[mask] = values
assert np.array_equal(x.numpy(), [[1, 0, 2, 3]]), "masked write is wrong: %s" % x.numpy()

"""x[mask] = values writes one value to each selected element."""

import os
import sys

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
x = paddle.zeros([1, 4])
mask = paddle.to_tensor([[True, False, True, True]])
values = paddle.to_tensor([1.0, 2.0, 3.0])
if "--workaround" in sys.argv:
    x = paddle.scatter_nd_add(x, paddle.nonzero(mask), values)
else:
    x[mask] = values
assert np.array_equal(x.numpy(), [[1, 0, 2, 3]]), "masked write is wrong: %s" % x.numpy()

"""np.array of a tensor is an ordinary array with the tensor's shape."""

import os
import sys

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
x = paddle.to_tensor([1.0, 2.0])
got = np.array(x.numpy() if "--workaround" in sys.argv else x)
assert got.shape == (2,), "np.array nests tensors in an object array: %s" % (got.shape,)
assert got.tolist() == [1, 2], "unexpected values: %s" % got

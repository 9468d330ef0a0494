"""lu_unpack has a gradient when only U is used: U is the upper triangle of its input."""

import os
import sys

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
x = paddle.to_tensor(np.array([[4.0, 3.0], [0.5, 2.0]]), stop_gradient=False)
_, lower, upper = paddle.linalg.lu_unpack(x, paddle.to_tensor([1, 2], "int32"))
(upper + lower * 0 if "--workaround" in sys.argv else upper).sum().backward()
got = np.array(x.grad)
assert np.array_equal(got, np.triu(np.ones((2, 2)))), "lu_unpack gradient is wrong: %s" % got

"""A gradient passes through diag."""

import os
import sys

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
x = paddle.to_tensor([1.0, 2.0, 3.0], stop_gradient=False)
matrix = paddle.eye(3) * x if "--workaround" in sys.argv else paddle.diag(x)
weights = paddle.to_tensor(np.arange(9, dtype="float32").reshape(3, 3))
((matrix * weights).sum() + x.sum()).backward()
assert np.allclose(x.gradient(), [1, 5, 9]), "no gradient through diag: %s" % x.gradient()

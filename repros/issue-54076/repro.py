"""Backward through unbind treats an unused output as having zero gradient."""

import os
import sys

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
x = paddle.to_tensor(np.ones((2, 3), dtype="float32"), stop_gradient=False)
first = x[0] if "--workaround" in sys.argv else paddle.unbind(x, axis=0)[0]
first.sum().backward()
got = np.array(x.grad)
assert np.array_equal(got, [[1, 1, 1], [0, 0, 0]]), "unbind has the wrong gradient: %s" % got

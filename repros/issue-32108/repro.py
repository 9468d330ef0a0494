"""The rows that scatter overwrites get no gradient."""

import os

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
x = paddle.to_tensor(np.ones((3, 2), dtype="float32"), stop_gradient=False)
updates = paddle.to_tensor(np.ones((1, 2), dtype="float32"), stop_gradient=False)
out = paddle.scatter(x, paddle.to_tensor([1]), updates)
got = paddle.grad(out.sum(), [x, updates])[0].numpy()
assert np.array_equal(got, [[1, 1], [0, 0], [1, 1]]), "overwritten row has a gradient: %s" % got

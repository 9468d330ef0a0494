"""The gradient of overlapping unfold windows adds up over the windows."""

import os
import sys

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
x = paddle.to_tensor([1.0, 2.0, 3.0, 4.0], stop_gradient=False)
if "--workaround" in sys.argv:
    windows = paddle.stack([x[i : i + 2] for i in range(3)])
else:
    windows = paddle.unfold(x, 0, 2, 1)
assert np.array_equal(windows.numpy(), [[1, 2], [2, 3], [3, 4]]), "the windows are wrong"
windows.sum().backward()
got = x.grad.numpy()
assert np.array_equal(got, [1, 2, 2, 1]), "overlapping windows lose gradient: %s" % got

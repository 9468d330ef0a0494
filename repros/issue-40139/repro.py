"""max_pool2d with return_mask keeps an unknown height and width unknown."""

import os

import numpy as np
import paddle
import paddle.nn.functional as F

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
paddle.enable_static()
x = paddle.static.data("x", [1, 1, -1, -1], "float32")
out, mask = F.max_pool2d(x, 2, return_mask=True)
assert list(out.shape) == [1, 1, -1, -1], "max_pool2d declares a wrong shape: %s" % (out.shape,)
data = np.arange(16, dtype="float32").reshape(1, 1, 4, 4)
(got,) = paddle.static.Executor().run(feed={"x": data}, fetch_list=[out])
assert np.array_equal(got, data[..., 1::2, 1::2]), "wrong values: %s" % got

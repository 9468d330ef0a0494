"""In a static program, svd with full_matrices declares square factors."""

import os

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
paddle.enable_static()
x = paddle.static.data("x", [4, 2], "float32")
u, s, vh = paddle.linalg.svd(x, full_matrices=True)
data = np.arange(8, dtype="float32").reshape(4, 2)
left, values = paddle.static.Executor().run(feed={"x": data}, fetch_list=[u, s])
assert left.shape == (4, 4), "full_matrices is ignored: %s" % (left.shape,)
assert np.allclose(values, np.linalg.svd(data)[1]), "wrong singular values: %s" % values

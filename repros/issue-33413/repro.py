"""In a static program, gather along axis 1 declares the shape that it returns."""

import os
import sys

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
paddle.enable_static()
x, index = paddle.static.data("x", [3, 4], "float32"), paddle.static.data("index", [2], "int64")
out = (paddle.index_select if "--workaround" in sys.argv else paddle.gather)(x, index, axis=1)
assert list(out.shape) == [3, 2], "gather declares a wrong shape: %s" % (out.shape,)
data = np.arange(12, dtype="float32").reshape(3, 4)
feed = {"x": data, "index": np.array([3, 1], "int64")}
(got,) = paddle.static.Executor().run(feed=feed, fetch_list=[out])
assert np.array_equal(got, data[:, [3, 1]]), "wrong values: %s" % got

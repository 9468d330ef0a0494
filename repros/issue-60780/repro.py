"""In a static program, broadcast_to accepts a 0-D tensor as an entry of the shape."""

import os
import sys

import numpy as np
import paddle

device = os.environ.get("REPRO_DEVICE", "cpu")
paddle.enable_static()
x = paddle.static.data("x", [1, 3], "float32")
broadcast = paddle.expand if "--workaround" in sys.argv else paddle.broadcast_to
out = broadcast(x, [paddle.full([], 2, "int32"), 3])
feed = {"x": np.array([[1, 2, 3]], dtype="float32")}
place = paddle.CUDAPlace(0) if device == "gpu" else paddle.CPUPlace()
(got,) = paddle.static.Executor(place).run(feed=feed, fetch_list=[out])
assert np.array_equal(got, [[1, 2, 3], [1, 2, 3]]), "wrong broadcast: %s" % got

"""In a static program, expand_as takes a target whose batch size is known only at run time."""

import os

import numpy as np
import paddle

place = paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
paddle.enable_static()
x, y = paddle.static.data("x", [1, 3], "float32"), paddle.static.data("y", [-1, 3], "float32")
out = paddle.expand_as(x, y)
feed = {"x": np.float32([[1, 2, 3]]), "y": np.zeros((2, 3), "float32")}
(got,) = paddle.static.Executor(place).run(feed=feed, fetch_list=[out])
assert got.tolist() == [[1, 2, 3], [1, 2, 3]], "wrong rows: %s" % got

# The same fix stopped expand from reading a size past the axes of its input. Unknown is allowed.
shape = list(paddle.expand(x, [2, 1, -1]).shape)
assert shape in ([2, 1, 3], [2, 1, -1]), "expand infers the shape %s" % shape

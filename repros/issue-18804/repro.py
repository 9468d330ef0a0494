"""scatter with overwrite=False adds the updates to the rows that are already there."""

import functools
import os
import sys

import numpy as np
import paddle

if hasattr(paddle, "enable_static"):
    paddle.enable_static()
if hasattr(paddle, "static"):
    api, ops, root, data = paddle.static, paddle, paddle, paddle.static.data
else:
    from paddle import fluid

    api, ops, root = fluid, fluid.layers, fluid
    data = functools.partial(fluid.layers.data, append_batch_size=False)
place = root.CUDAPlace(0) if os.environ.get("REPRO_DEVICE") == "gpu" else root.CPUPlace()

x, updates = data("x", [2, 1], dtype="float32"), data("updates", [2, 1], dtype="float32")
rows = ops.zeros([2], "int32")
if "--workaround" in sys.argv:
    out = x + ops.scatter(x * 0, rows, updates, overwrite=False)
else:
    out = ops.scatter(x, rows, updates, overwrite=False)
feed = {"x": np.array([[1], [2]], "float32"), "updates": np.array([[10], [100]], "float32")}
(got,) = api.Executor(place).run(feed=feed, fetch_list=[out])
assert got.tolist() == [[111], [2]], "scatter drops the old row: %s" % got

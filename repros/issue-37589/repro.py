"""Static dropout along an axis works when the batch size is unknown."""

import os
import sys

import numpy as np
import paddle
import paddle.nn.functional as F

paddle.enable_static()
place = paddle.CUDAPlace(0) if os.environ.get("REPRO_DEVICE") == "gpu" else paddle.CPUPlace()
x = paddle.static.data("x", [64 if "--workaround" in sys.argv else -1, 3], "float32")
out = F.dropout(x, p=0.5, axis=0)
exe = paddle.static.Executor(place)
(got,) = exe.run(feed={"x": np.ones((64, 3), "float32")}, fetch_list=[out])
assert got.shape == (64, 3), got.shape
rows = {tuple(row) for row in got.tolist()}
assert rows == {(0, 0, 0), (2, 2, 2)}, "rows are not dropped or doubled whole: %s" % rows

"""Static dropout along an axis works when the batch size is unknown."""

import sys

import numpy as np
import paddle
import paddle.nn.functional as F

paddle.enable_static()
x = paddle.static.data("x", [4 if "--workaround" in sys.argv else -1, 3], "float32")
out = F.dropout(x, p=0.5, axis=0)
exe = paddle.static.Executor(paddle.CPUPlace())
(got,) = exe.run(feed={"x": np.ones((4, 3), "float32")}, fetch_list=[out])
assert got.shape == (4, 3), got.shape
assert all(row in ([0, 0, 0], [2, 2, 2]) for row in got.tolist()), got

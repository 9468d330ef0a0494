"""With allow_out_of_range, one_hot gives a row of zeros for an id beyond the depth."""

import os
import sys

import numpy as np
import paddle
from paddle import fluid

if hasattr(paddle, "enable_static"):
    paddle.enable_static()
place = fluid.CUDAPlace(0) if os.environ.get("REPRO_DEVICE") == "gpu" else fluid.CPUPlace()

ids = fluid.data("ids", [3], "int64")
if "--workaround" in sys.argv:
    rows = fluid.layers.slice(fluid.one_hot(ids, 8), axes=[1], starts=[0], ends=[3])
else:
    rows = fluid.one_hot(ids, 3, allow_out_of_range=True)
feed = {"ids": np.array([2, 7, 0], "int64")}
got = fluid.Executor(place).run(feed=feed, fetch_list=[rows])[0].tolist()
assert got == [[0, 0, 1], [0, 0, 0], [1, 0, 0]], "wrong rows: %s" % got

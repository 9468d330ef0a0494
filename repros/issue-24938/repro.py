"""A for loop over a tensor stops after the last row."""

import os
import sys

import numpy as np
import paddle

device = os.environ.get("REPRO_DEVICE", "cpu")
if hasattr(paddle, "to_tensor"):
    paddle.set_device(device)
    tensor = paddle.to_tensor
else:
    from paddle import fluid

    place = fluid.CUDAPlace(0) if device == "gpu" else fluid.CPUPlace()
    guard = fluid.dygraph.guard(place)
    guard.__enter__()
    tensor = fluid.dygraph.to_variable

data = np.arange(6, dtype="float32").reshape(3, 2)
rows = tensor(data)
if "--workaround" in sys.argv:
    rows = [rows[i] for i in range(rows.shape[0])]
got = [row.numpy() for row in rows]
assert np.array_equal(got, data), "wrong rows: %s" % got

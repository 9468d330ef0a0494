"""A for loop over a tensor stops after the last row."""

import sys

import numpy as np
import paddle

if hasattr(paddle, "to_tensor"):
    tensor = paddle.to_tensor
else:
    from paddle import fluid

    guard = fluid.dygraph.guard(fluid.CPUPlace())
    guard.__enter__()
    tensor = fluid.dygraph.to_variable

data = np.arange(6, dtype="float32").reshape(3, 2)
rows = tensor(data)
if "--workaround" in sys.argv:
    rows = [rows[i] for i in range(rows.shape[0])]
got = [row.numpy() for row in rows]
assert np.array_equal(got, data), "wrong rows: %s" % got

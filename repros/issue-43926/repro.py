"""An assignment through chained indices, x[i][j] = value, changes x."""

import os
import sys

import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
x, value = paddle.zeros([2, 3, 2]), paddle.to_tensor([5.0, 6.0])
if "--workaround" in sys.argv:
    x[1, 2] = value
else:
    x[1][2] = value
got = x.numpy()[1, 2].tolist()
assert got == [5, 6], "the chained assignment is lost: %s" % got

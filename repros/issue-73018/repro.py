"""trace measures its offset from axis1 towards axis2, also when axis1 is the later axis."""

import os
import sys

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
data = np.arange(9, dtype="float32").reshape(3, 3)
x = paddle.to_tensor(data)
if "--workaround" in sys.argv:
    got = paddle.trace(x, offset=-1, axis1=0, axis2=1).numpy()
else:
    got = paddle.trace(x, offset=1, axis1=1, axis2=0).numpy()
want = np.trace(data, offset=1, axis1=1, axis2=0)
assert np.allclose(got, want), "trace ignores the order of its axes: %s" % got

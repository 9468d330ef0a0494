"""narrow of a view selects from that view."""

import os
import sys

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
a = np.arange(12, dtype="float32").reshape(4, 3)
x = paddle.to_tensor(a)[2:]
got = (x[1:2] if "--workaround" in sys.argv else paddle.narrow(x, 0, 1, 1)).numpy()
assert np.array_equal(got, a[3:]), "narrow selects the wrong rows: %s" % got

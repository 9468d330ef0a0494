"""logaddexp of two equal infinities is that infinity."""

import os
import sys

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
a, b = paddle.to_tensor([-np.inf, np.inf, 1.0]), paddle.to_tensor([-np.inf, np.inf, 2.0])
y = paddle.logaddexp(a, b)
if "--workaround" in sys.argv:
    y = paddle.where(paddle.isinf(a) & paddle.isinf(b), paddle.maximum(a, b), y)
got = y.numpy().tolist()
assert np.isclose(got[2], np.logaddexp(1, 2)), "unexpected finite result: %s" % got[2]
assert got[:2] == [-np.inf, np.inf], "logaddexp mishandles equal infinities: %s" % got

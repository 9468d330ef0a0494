"""logaddexp of two equal infinities is that infinity."""

import os
import sys

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
a, b = paddle.to_tensor([-np.inf, np.inf]), paddle.to_tensor([-np.inf, np.inf])
y = paddle.logaddexp(a, b)
if "--workaround" in sys.argv:
    y = paddle.where(paddle.isinf(a) & paddle.isinf(b), paddle.maximum(a, b), y)
got = y.numpy().tolist()
assert got == [-np.inf, np.inf], "logaddexp mishandles equal infinities: %s" % got

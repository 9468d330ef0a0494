"""logaddexp of two equal infinities is that infinity."""

import sys

import numpy as np
import paddle

a, b = paddle.to_tensor([-np.inf, np.inf]), paddle.to_tensor([-np.inf, np.inf])
y = paddle.logaddexp(a, b)
if "--workaround" in sys.argv:
    y = paddle.where(paddle.isinf(a) & paddle.isinf(b), paddle.maximum(a, b), y)
got = y.numpy().tolist()
assert got == [-np.inf, np.inf], "logaddexp mishandles equal infinities: %s" % got

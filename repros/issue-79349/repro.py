"""logcumsumexp gives NaN from the first NaN onwards."""

import os
import sys

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
x = paddle.to_tensor([[np.nan, 1.0, 2.0], [0.5, 1.0, 2.0]])
if "--workaround" in sys.argv:
    got = paddle.log(paddle.cumsum(paddle.exp(x), axis=1)).numpy()
else:
    got = paddle.logcumsumexp(x, axis=1).numpy()
want = np.log(np.cumsum(np.exp([0.5, 1, 2])))
assert np.allclose(got[1], want), "unexpected finite row: %s" % got[1]
assert np.isnan(got[0]).all(), "logcumsumexp loses a NaN: %s" % got

"""logcumsumexp gives NaN from the first NaN onwards."""

import os
import sys

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
x = paddle.to_tensor([[np.nan, 1.0, 2.0]])
if "--workaround" in sys.argv:
    got = paddle.log(paddle.cumsum(paddle.exp(x), axis=1)).numpy()
else:
    got = paddle.logcumsumexp(x, axis=1).numpy()
assert np.isnan(got).all(), "logcumsumexp loses a NaN: %s" % got

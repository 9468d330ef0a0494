"""maximum and minimum return NaN whichever of their operands is NaN."""

import os

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
one = paddle.to_tensor(np.ones(3, "float32"))
nan = paddle.to_tensor(np.full(3, np.nan, "float32"))
for op in (paddle.maximum, paddle.minimum):
    got = np.stack([op(one, nan).numpy(), op(nan, one).numpy()])
    assert np.isnan(got).all(), "NaN is lost in one operand order: %s" % got

"""A training loop that was written for Paddle 2.4 reads its loss as loss.numpy()[0]."""

import os
import sys

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
loss = paddle.mean(paddle.to_tensor([1.0, 2.0, 6.0]))
got = float(loss) if "--workaround" in sys.argv else loss.numpy()[0]
assert np.isclose(got, 3), "wrong loss: %s" % got

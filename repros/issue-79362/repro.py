"""all over a non-empty axis of an empty batch is an empty tensor."""

import os

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
out = paddle.all(paddle.to_tensor(np.zeros((0, 2, 3), dtype="bool")), axis=1)
assert list(out.shape) == [0, 3], "all of an empty batch has shape %s" % (out.shape,)

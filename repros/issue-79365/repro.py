"""An axis of size one broadcasts against an axis of size zero."""

import os

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
empty = paddle.to_tensor(np.zeros((0, 3), dtype="float32"))
out = paddle.add(empty, paddle.ones([1, 3]))
assert list(out.shape) == [0, 3], "broadcast with an empty tensor has shape %s" % (out.shape,)

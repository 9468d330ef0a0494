"""Layer.to skips a buffer that is None."""

import os
import sys

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
layer = paddle.nn.Linear(2, 2)
layer.weight.set_value(np.float32([[1, 2], [3, 4]]))
layer.register_buffer("cache", paddle.zeros([1]) if "--workaround" in sys.argv else None)
layer.to(dtype="float64")
assert layer.weight.numpy().dtype == np.float64, layer.weight.dtype
assert layer.weight.numpy().tolist() == [[1, 2], [3, 4]], "the weight has changed"

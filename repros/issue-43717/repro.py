"""Layer.to skips a buffer that is None."""

import sys

import numpy as np
import paddle

layer = paddle.nn.Linear(2, 2)
layer.register_buffer("cache", paddle.zeros([1]) if "--workaround" in sys.argv else None)
layer.to(dtype="float64")
assert layer.weight.numpy().dtype == np.float64, layer.weight.dtype

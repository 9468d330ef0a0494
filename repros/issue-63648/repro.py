"""max_unpool1d accepts the full shape of the pooled input as its output_size."""

import os
import sys

import numpy as np
import paddle
import paddle.nn.functional as F

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
x = paddle.to_tensor(np.array([[[1, 2, 4, 3]]], "float32"))
pooled, indices = F.max_pool1d(x, 2, return_mask=True)
size = None if "--workaround" in sys.argv else list(x.shape)
got = F.max_unpool1d(pooled, indices, 2, output_size=size).numpy()
assert got.tolist() == [[[0, 2, 4, 0]]], got
got = F.max_unpool1d(pooled, indices, 2, output_size=size and tuple(size)).numpy()
assert got.tolist() == [[[0, 2, 4, 0]]], got

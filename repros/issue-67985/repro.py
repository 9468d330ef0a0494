"""fold can build an output that is one column wide."""

import os

import numpy as np
import paddle
import paddle.nn.functional as F

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
blocks = paddle.to_tensor(np.array([[[1, 3], [2, 4]]], "float32"))
got = F.fold(blocks, output_sizes=[4, 1], kernel_sizes=[2, 1], strides=[2, 1]).numpy()
assert got.tolist() == [[[[1], [2], [3], [4]]]], got

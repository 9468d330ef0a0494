"""fold works for any batch size."""

import os
import sys

import numpy as np
import paddle
import paddle.nn.functional as F

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
x = np.arange(6 * 4 * 4, dtype="float32").reshape(6, 4, 4)
parts = np.split(x, 6) if "--workaround" in sys.argv else [x]
got = np.concatenate([F.fold(paddle.to_tensor(p), [4, 4], 2, strides=2).numpy() for p in parts])
want = x.reshape(6, 2, 2, 2, 2).transpose(0, 3, 1, 4, 2).reshape(6, 1, 4, 4)
assert np.array_equal(got, want), got

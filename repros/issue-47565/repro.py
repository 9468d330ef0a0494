"""Area interpolation takes its size as a tensor, as the other modes do."""

import os
import sys

import numpy as np
import paddle
import paddle.nn.functional as F

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
x = np.arange(16, dtype="float32").reshape(1, 1, 4, 4)
size = paddle.to_tensor(np.array([2, 2], "int32"))
if "--workaround" in sys.argv:
    size = size.numpy().tolist()
got = F.interpolate(paddle.to_tensor(x), size, mode="area").numpy()
assert np.array_equal(got, x.reshape(1, 1, 2, 2, 2, 2).mean((3, 5))), got

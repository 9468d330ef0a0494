"""embedding rejects the id -1 when there is no padding_idx."""

import os

import numpy as np
import paddle
import paddle.nn.functional as F

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
table = paddle.to_tensor(np.ones((3, 2), "float32"))
ids = paddle.to_tensor(np.array([-1], "int64"))
try:
    F.embedding(ids, table)
except (ValueError, IndexError):
    pass
else:
    raise AssertionError("embedding accepts the id -1")

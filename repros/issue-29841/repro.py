"""Weighted cross entropy works when the classes are on axis 1."""

import os
import sys

import numpy as np
import paddle
import paddle.nn.functional as F

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
logits, weight = np.zeros((1, 2, 3, 4), "float32"), np.array([1, 3], "float32")
label = (np.arange(12, dtype="int64") % 2).reshape(1, 1, 3, 4)
axis = 1
if "--workaround" in sys.argv:
    logits, label, axis = logits.transpose(0, 2, 3, 1), label.transpose(0, 2, 3, 1), -1
x, y, w = (paddle.to_tensor(a.copy()) for a in (logits, label, weight))
got = F.cross_entropy(x, y, weight=w, axis=axis, reduction="sum").numpy().item()
assert np.isclose(got, weight[label].sum() * np.log(2)), got

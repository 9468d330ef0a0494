"""multi_margin_loss applies the class weight after raising the margin to the power p."""

import os

import numpy as np
import paddle
import paddle.nn.functional as F

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
x = paddle.to_tensor(np.array([[0, 1]], "float32"))
label = paddle.to_tensor(np.array([0], "int64"))
weight = paddle.to_tensor(np.array([3, 1], "float32"))
got = F.multi_margin_loss(x, label, p=2, margin=1.0, weight=weight).numpy().item()
want = 3 * (1 - 0 + 1) ** 2 / 2
assert np.isclose(got, want), "the class weight is raised to the power p too: %s" % got

"""A vector's cosine similarity with itself is 1 whenever its squared norm fits the dtype."""

import os
import sys

import numpy as np
import paddle
import paddle.nn.functional as F

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
x = paddle.to_tensor(np.array([[3e10, 4e10]], "float32"))
if "--workaround" in sys.argv:
    x = x * 1e-10
got = F.cosine_similarity(x, x, axis=1).numpy().item()
assert np.isclose(got, 1), "the product of the squared norms overflows: %s" % got

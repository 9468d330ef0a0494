"""cosine_similarity broadcasts along the compared axis before it takes the norms."""

import os
import sys

import numpy as np
import paddle
import paddle.nn.functional as F

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
a, b = np.array([[3, 4]], "float32"), np.array([[5]], "float32")
if "--workaround" in sys.argv:
    b = b.repeat(2, axis=1)
got = F.cosine_similarity(paddle.to_tensor(a), paddle.to_tensor(b), axis=1).numpy().item()
assert np.isclose(got, 7 / (5 * np.sqrt(2))), "the norm is taken before broadcasting: %s" % got

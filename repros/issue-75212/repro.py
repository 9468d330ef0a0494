"""The float32 L2 norm of a long vector is accurate."""

import sys

import numpy as np
import paddle

# The rounding errors of a running float32 sum do not cancel when the terms are equal.
data = np.full(2000000, 0.3, "float32")
want = np.sqrt(data.size) * 0.3
x = paddle.to_tensor(data)
if "--workaround" in sys.argv:
    x = x.astype("float64")
got = paddle.norm(x).numpy().item()
assert abs(got / want - 1) < 1e-3, "the norm loses accuracy: %s, not %s" % (got, want)

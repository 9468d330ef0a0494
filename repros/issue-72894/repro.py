"""heaviside broadcasts an x that has fewer dimensions than y."""

import os
import sys

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
a, b = np.array([-1.0, 0.0, 2.0]), np.array([[0.25, 0.5, 0.75], [-3.0, 4.0, -5.0]])
x = paddle.to_tensor(a[None] if "--workaround" in sys.argv else a)
got = paddle.heaviside(x, paddle.to_tensor(b)).numpy()
assert np.array_equal(got, np.heaviside(a, b)), "heaviside swaps its operands: %s" % got

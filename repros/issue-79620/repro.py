"""hypot is finite wherever its result fits in float64."""

import os
import sys

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
a, b = paddle.to_tensor(np.array([3e250])), paddle.to_tensor(np.array([4e250]))
if "--workaround" in sys.argv:
    scale = paddle.maximum(a.abs(), b.abs())
    got = (paddle.hypot(a / scale, b / scale) * scale).numpy().item()
else:
    got = paddle.hypot(a, b).numpy().item()
assert np.isclose(got, 5e250), "hypot overflows too early: %s" % got

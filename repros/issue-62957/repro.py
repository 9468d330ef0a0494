"""recompute differentiates a function that returns a tensor and None."""

import os
import sys

import numpy as np
import paddle
from paddle.distributed.fleet.utils import recompute

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
x = paddle.to_tensor(np.array([2, 3], "float32"), stop_gradient=False)
options = {"use_reentrant": False} if "--workaround" in sys.argv else {}
out = recompute(lambda t: (t * t, None), x, preserve_rng_state=False, **options)[0]
out.sum().backward()
got = x.gradient()
assert np.array_equal(got, [4, 6]), "unexpected gradient: %s" % got

"""arange with a fractional step and no dtype counts in floats."""

import os
import sys

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
dtype = "float32" if "--workaround" in sys.argv else None
got = paddle.arange(1, 2, 0.25, dtype=dtype).numpy()
assert np.array_equal(got, [1, 1.25, 1.5, 1.75]), "wrong range: %s" % got

"""to_tensor keeps the dtype of a NumPy scalar."""

import os
import sys

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
value = np.float16(1.5)
if "--workaround" in sys.argv:
    value = np.array([value])
got = paddle.to_tensor(value).numpy()
assert got.dtype == np.float16, "a float16 scalar becomes %s" % got.dtype
assert got.item() == 1.5, "unexpected value: %s" % got

"""The sum of a boolean tensor counts its true entries."""

import os
import sys

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
mask = paddle.to_tensor(np.array([True, False, True, True]))
if "--workaround" in sys.argv:
    mask = mask.astype("int64")
got = paddle.sum(mask).numpy()
assert got.item() == 3, "sum of booleans does not count them: %s" % got

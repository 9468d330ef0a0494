"""cast_ on a reshaped tensor leaves the values of the original as they were."""

import os
import sys

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
base = paddle.arange(4, dtype="int32")
view = base.reshape([2, 2])
converted = view.cast("float32") if "--workaround" in sys.argv else view.cast_("float32")
assert np.array_equal(converted.numpy(), [[0, 1], [2, 3]]), "unexpected cast"
assert np.array_equal(base.numpy(), [0, 1, 2, 3]), "cast_ corrupts the base: %s" % base.numpy()

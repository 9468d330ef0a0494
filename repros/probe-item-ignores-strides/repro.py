"""item counts elements in the order in which the tensor shows them."""

import os
import sys

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
a = np.arange(6, dtype="float32").reshape(2, 3)
x = paddle.to_tensor(a).transpose([1, 0])
got = x.numpy().item(1) if "--workaround" in sys.argv else x.item(1)
assert got == a.T.item(1), "item reads the wrong element: %s" % got

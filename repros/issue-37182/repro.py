"""An ellipsis may stand for no axis at all: x[..., 1] works on a vector."""

import os
import sys

import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
x = paddle.to_tensor([5.0, 6.0, 7.0])
got = (x[1] if "--workaround" in sys.argv else x[..., 1]).numpy()
assert got.ravel().tolist() == [6.0], "wrong element: %s" % got

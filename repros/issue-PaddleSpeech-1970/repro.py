"""Paddle can be imported with protobuf 4."""

import os
import sys

if "--workaround" in sys.argv:
    os.environ["PROTOCOL_BUFFERS_PYTHON_IMPLEMENTATION"] = "python"
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
got = (paddle.to_tensor([1.0, 2.0]) * 3).numpy()
assert got.tolist() == [3, 6], "wrong product: %s" % got

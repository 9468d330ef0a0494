"""Paddle can be imported by a user who has no home directory to write in."""

import os
import sys

# Nothing can be made under the null device, even by root.
os.environ["HOME"] = os.getcwd() if "--workaround" in sys.argv else os.devnull + "/home"
import paddle  # noqa: E402

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
got = (paddle.to_tensor([1.0, 2.0]) * 3).numpy()
assert got.tolist() == [3, 6], "wrong product: %s" % got

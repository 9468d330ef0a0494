"""Importing Paddle leaves the root logger as the program set it up."""

import logging
import os
import sys

root = logging.getLogger()
root.setLevel(logging.DEBUG)
handlers = list(root.handlers)
import paddle  # noqa: E402

if "--workaround" in sys.argv:
    root.setLevel(logging.DEBUG)
    root.handlers[:] = handlers
paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
level = logging.getLevelName(root.level)
assert level == "DEBUG", "the import sets the root logger's level to %s" % level
assert root.handlers == handlers, "the import gives the root logger a handler: %s" % root.handlers
got = (paddle.to_tensor([1.0, 2.0]) * 3).numpy()
assert got.tolist() == [3, 6], "wrong product: %s" % got

"""Paddle can be imported in a frozen program, which has no site directories."""

import os
import site
import sys

# What a freezer's start-up leaves: the prefix is the bundle, and there is no user directory.
site.PREFIXES[:] = [os.getcwd()]
site.USER_SITE = os.getcwd() if "--workaround" in sys.argv else None
import paddle  # noqa: E402

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
got = (paddle.to_tensor([1.0, 2.0]) * 3).numpy()
assert got.tolist() == [3, 6], "wrong product: %s" % got

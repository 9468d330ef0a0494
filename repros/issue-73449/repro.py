"""Paddle can be imported where only the packages that it requires are installed."""

import importlib.metadata
import os
import sys

required = [
    line
    for package in importlib.metadata.distributions()
    if package.metadata["Name"].startswith("paddlepaddle")
    for line in package.requires
]
if not any(line.startswith("setuptools") for line in required):
    sys.modules["setuptools"] = None  # as in a new virtual environment of Python 3.12
import paddle  # noqa: E402

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
got = (paddle.to_tensor([1.0, 2.0]) * 3).numpy()
assert got.tolist() == [3, 6], "wrong product: %s" % got

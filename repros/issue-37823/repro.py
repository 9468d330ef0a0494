"""Samples of a Uniform distribution lie between its bounds."""

import os
import sys

import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
paddle.seed(1)
if "--workaround" in sys.argv:
    got = paddle.uniform([100], min=5.0, max=6.0).numpy()
else:
    got = paddle.distribution.Uniform(5.0, 6.0).sample([100], seed=1).numpy()
assert 5 <= got.min() and got.max() <= 6, "Uniform samples leave the interval: %s" % got.min()
assert got.min() < 5.2 and got.max() > 5.8, "the samples do not fill the interval: %s" % got

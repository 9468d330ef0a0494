"""A channels-last convolution whose kernel exceeds the input is refused, or is empty."""

import os

import paddle
import paddle.nn.functional as F

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
x, kernel = paddle.ones([3, 1, 1]), paddle.ones([1, 1, 2])
got = F.conv1d(paddle.ones([1, 3, 1]), kernel, padding="VALID", data_format="NLC").numpy()
assert got.tolist() == [[[2], [2]]], "an ordinary convolution is wrong: %s" % got
try:
    shape = F.conv1d(x, kernel, padding="VALID", data_format="NLC").shape
except ValueError:
    shape = None
assert shape is None or 0 in shape, "the output is not empty: %s" % shape

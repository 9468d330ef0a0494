"""summary has a row for each call of a layer that is used twice."""

import contextlib
import io
import os
import sys

import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))


class Net(paddle.nn.Layer):
    def __init__(self):
        super().__init__()
        self.first = paddle.nn.MaxPool2D(2)
        self.second = paddle.nn.MaxPool2D(2) if "--workaround" in sys.argv else self.first

    def forward(self, x):
        return self.second(self.first(x))


with contextlib.redirect_stdout(io.StringIO()) as printed:
    paddle.summary(Net(), (1, 1, 8, 8))
rows = [line.split() for line in printed.getvalue().splitlines() if "MaxPool2D" in line]
assert len(rows) >= 2, "summary leaves out a call of a reused layer: %s" % rows

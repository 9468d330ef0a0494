"""flops counts a network whose pooling layer also returns its indices."""

import os

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))


class Net(paddle.nn.Layer):
    def __init__(self):
        super().__init__()
        self.conv = paddle.nn.Conv2D(1, 2, 1, bias_attr=False)
        self.pool = paddle.nn.MaxPool2D(2, return_mask=True)

    def forward(self, x):
        return self.pool(self.conv(x))[0]


got = paddle.flops(Net(), [1, 1, 4, 4])
assert np.array_equal(got, 2 * 4 * 4), "wrong count: %s" % got

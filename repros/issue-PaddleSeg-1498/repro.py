"""A network that resizes its result to the size of its input can be saved for any size."""

import os
import sys

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))


class Net(paddle.nn.Layer):
    def __init__(self):
        super().__init__()
        two = paddle.ParamAttr(initializer=paddle.nn.initializer.Constant(2.0))
        self.conv = paddle.nn.Conv2D(1, 1, 1, stride=2, weight_attr=two)

    def forward(self, x):
        shape = paddle.shape(x) if "--workaround" in sys.argv else x.shape
        return paddle.nn.functional.interpolate(self.conv(x), shape[2:])


paddle.jit.save(Net(), "model/net", [paddle.static.InputSpec([1, 1, None, None])])
data = np.arange(24, dtype="float32").reshape(1, 1, 4, 6)
got = paddle.jit.load("model/net")(paddle.to_tensor(data)).numpy()
want = 2 * data[:, :, ::2, ::2].repeat(2, 2).repeat(2, 3)
assert np.array_equal(got, want), "wrong resized map: %s" % got

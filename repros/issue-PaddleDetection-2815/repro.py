"""A network that reads a slice of its input's shape can be saved."""

import os

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))


class Net(paddle.nn.Layer):
    def __init__(self):
        super().__init__()
        two = paddle.ParamAttr(initializer=paddle.nn.initializer.Constant(2.0))
        self.conv = paddle.nn.Conv2D(1, 1, 1, weight_attr=two)

    def forward(self, x):
        return paddle.reshape(self.conv(x), x.shape[2:4])


paddle.jit.save(Net(), "model/net", [paddle.static.InputSpec([1, 1, 2, 3])])
data = np.arange(6, dtype="float32").reshape(1, 1, 2, 3)
got = paddle.jit.load("model/net")(paddle.to_tensor(data)).numpy()
assert np.array_equal(got, 2 * data[0, 0]), "wrong map: %s" % got

"""Under to_static, an output that also feeds another output still passes its own gradient back."""

import os

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))


class Both(paddle.nn.Layer):
    def __init__(self):
        super().__init__()
        self.bias = self.create_parameter([2], is_bias=True)

    def forward(self, x):
        hidden = (x + self.bias) * 2
        return hidden, hidden * 3


net = Both()
try:
    static = paddle.jit.to_static(net, full_graph=True)
except TypeError:  # older releases always convert the whole function
    static = paddle.jit.to_static(net)
hidden, last = static(paddle.ones([2]))
(hidden + last).sum().backward()
got = np.array(net.bias.grad)
assert np.array_equal(got, [8, 8]), "the gradient of the inner output is lost: %s" % got

"""Under to_static, writing a scaled slice back into its tensor gives the right gradients."""

import os

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))


class Rescale(paddle.nn.Layer):
    def __init__(self):
        super().__init__()
        self.bias = self.create_parameter([2, 2], is_bias=True)
        five = paddle.nn.initializer.Constant(5.0)
        self.factor = self.create_parameter([2], default_initializer=five)

    def forward(self, x):
        y = (x + self.bias) * 2
        y[0] = y[0] * self.factor
        return y.sum()


net = Rescale()
try:
    static = paddle.jit.to_static(net, full_graph=True)
except TypeError:  # older releases always convert the whole function
    static = paddle.jit.to_static(net)
total = static(paddle.to_tensor(np.float32([[1, 2], [3, 4]])))
assert float(total) == 44, "unexpected sum: %s" % float(total)
total.backward()
got = np.array(net.bias.grad).tolist(), np.array(net.factor.grad).tolist()
assert got == ([[10, 10], [2, 2]], [2, 4]), "wrong gradient through the slice write: %s, %s" % got

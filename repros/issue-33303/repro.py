"""A PyLayer may compute with NumPy and return the result through to_tensor."""

import os

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))


class Double(paddle.autograd.PyLayer):
    @staticmethod
    def forward(ctx, x):
        return paddle.to_tensor(x.numpy() * 2)

    @staticmethod
    def backward(ctx, grad):
        return paddle.to_tensor(grad.numpy() * 2)


x = paddle.to_tensor(np.ones(2, "float32"), stop_gradient=False)
Double.apply(x).sum().backward()
got = x.gradient()
assert np.array_equal(got, [2, 2]), "no gradient passes through the PyLayer: %s" % got

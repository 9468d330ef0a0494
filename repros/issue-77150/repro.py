"""paddle.grad passes through a PyLayer of which one output needs no gradient."""

import os
import sys

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))


class TwoMultiples(paddle.autograd.PyLayer):
    @staticmethod
    def forward(ctx, x):
        return x * 2, x * 3

    @staticmethod
    def backward(ctx, double, triple):
        return double * 2 + triple * 3


x = paddle.to_tensor(np.ones(2, "float32"), stop_gradient=False)
loss = TwoMultiples.apply(x)[0].sum()
if "--workaround" in sys.argv:
    loss.backward()
    got = x.gradient()
else:
    got = paddle.grad(loss, x)[0].numpy()
assert np.array_equal(got, [2, 2]), "unexpected gradient: %s" % got

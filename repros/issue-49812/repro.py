"""A to_static layer without parameters passes a gradient to its input."""

import os

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))


class Square(paddle.nn.Layer):
    def forward(self, x):
        return x * x


x = paddle.to_tensor([1.0, 2.0], stop_gradient=False)
paddle.jit.to_static(Square())(x).sum().backward()
got = x.gradient()
assert got is not None, "the input got no gradient"
assert np.allclose(got, [2, 4]), "wrong gradient: %s" % got

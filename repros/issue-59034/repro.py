"""An element overwritten with a number passes no gradient back."""

import os
import sys

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))


def gradient_after_writing(value):
    x = paddle.to_tensor([1.0, 2.0, 3.0], stop_gradient=False)
    y = x * 2
    y[1] = value
    y.sum().backward()
    return np.array(x.grad).tolist()


control = gradient_after_writing(paddle.zeros([1]))
assert control == [2, 0, 2], "a tensor write has the wrong gradient"
got = gradient_after_writing(paddle.zeros([1]) if "--workaround" in sys.argv else 0.0)
assert got == [2, 0, 2], "an overwritten element keeps its gradient: %s" % got

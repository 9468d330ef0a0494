"""Momentum multiplies the gradient by rescale_grad."""

import os
import sys

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
ones = paddle.nn.initializer.Constant(1.0)
weight = paddle.create_parameter([2], "float32", default_initializer=ones)
loss, factor = (weight * 4.0).sum(), 0.25
if "--workaround" in sys.argv:
    loss, factor = loss * factor, 1.0
optimizer = paddle.optimizer.Momentum(0.1, 0.9, parameters=[weight], rescale_grad=factor)
loss.backward()
optimizer.step()
got = weight.numpy()
assert np.allclose(got, 1 - 0.1 * 0.25 * 4), "Momentum ignores rescale_grad: %s" % got

"""Adadelta scales its update by the learning rate."""

import os

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
zero = paddle.nn.initializer.Constant(0.0)
weight = paddle.create_parameter([1], "float32", default_initializer=zero)
opt = paddle.optimizer.Adadelta(learning_rate=0.1, epsilon=0.01, rho=0.9, parameters=[weight])
weight.sum().backward()
opt.step()
got, want = weight.numpy(), -0.1 * np.sqrt(0.01 / (0.1 + 0.01))
assert np.allclose(got, want), "Adadelta ignores the learning rate: %s, not %s" % (got, want)

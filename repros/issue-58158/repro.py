"""paddle.grad can ask for the gradient of an LSTM's input alone."""

import os
import sys

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))


def outputs(steps):
    """An LSTM of one unit, with weights of 0.5 and no bias, so all its gates agree."""
    h = c = 0
    for x in steps:
        z = 0.5 * (x + h)
        gate = 1 / (1 + np.exp(-z))
        c = gate * (c + np.tanh(z))
        h = gate * np.tanh(c)
        yield h


lstm = paddle.nn.LSTM(1, 1)
for weight in (lstm.weight_ih_l0, lstm.weight_hh_l0):
    weight.set_value(np.full((4, 1), 0.5, "float32"))
for bias in (lstm.bias_ih_l0, lstm.bias_hh_l0):
    bias.set_value(np.zeros(4, "float32"))
x = paddle.to_tensor(np.ones((1, 3, 1), "float32"), stop_gradient=False)
wanted = [x] + (lstm.parameters() if "--workaround" in sys.argv else [])
got = paddle.grad(lstm(x)[0].sum(), wanted)[0].numpy().ravel()
want = [(sum(outputs(1 + step)) - sum(outputs(1 - step))) / 2e-4 for step in 1e-4 * np.eye(3)]
assert np.allclose(got, want, atol=1e-3), "unexpected gradient: %s, not %s" % (got, want)

"""An LSTM can be moved with Layer.to, and still runs afterwards."""

import os
import sys

import numpy as np
import paddle

device = os.environ.get("REPRO_DEVICE", "cpu")
paddle.set_device(device)
lstm = paddle.nn.LSTM(1, 1)
if "--workaround" in sys.argv:
    lstm = paddle.nn.RNN(paddle.nn.LSTMCell(1, 1))
for weight in lstm.parameters():
    weight.set_value(np.full(weight.shape, 0.5, "float32"))
lstm.to(device)
got = lstm(paddle.ones([1, 1, 1]))[0].numpy().item()
gate = 1 / (1 + np.exp(-1.5))  # Each gate sees one weight and two biases.
assert np.isclose(got, gate * np.tanh(gate * np.tanh(1.5)), atol=1e-3), "wrong output: %s" % got

"""An LSTM can be moved with Layer.to, and still runs afterwards."""

import os
import sys

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
paddle.seed(0)
lstm, x = paddle.nn.LSTM(3, 4), paddle.ones([1, 2, 3])
if "--workaround" in sys.argv:
    lstm = paddle.nn.RNN(paddle.nn.LSTMCell(3, 4))
lstm.to("cpu")
got = lstm(x)[0].numpy()
assert got.shape == (1, 2, 4) and np.isfinite(got).all(), "wrong output: %s" % got

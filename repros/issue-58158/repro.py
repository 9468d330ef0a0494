"""paddle.grad can ask for the gradient of an LSTM's input alone."""

import os
import sys

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
paddle.seed(1)
lstm = paddle.nn.LSTM(2, 3)
x = paddle.to_tensor(np.ones((1, 2, 2), "float32"), stop_gradient=False)
wanted = [x] + (lstm.parameters() if "--workaround" in sys.argv else [])
got = paddle.grad(lstm(x)[0].sum(), wanted)[0].numpy()


def total(data):
    return lstm(paddle.to_tensor(data))[0].numpy().sum()


steps = 0.01 * np.eye(4, dtype="float32").reshape(4, 1, 2, 2)
want = np.reshape([(total(1 + step) - total(1 - step)) / 0.02 for step in steps], (1, 2, 2))
assert got.shape == want.shape and np.allclose(got, want, atol=1e-3), (got, want)

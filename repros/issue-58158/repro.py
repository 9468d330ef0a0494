"""paddle.grad can ask for the gradient of an LSTM's input alone."""

import sys

import numpy as np
import paddle

paddle.seed(1)
lstm = paddle.nn.LSTM(2, 3)
x = paddle.to_tensor(np.ones((1, 2, 2), "float32"), stop_gradient=False)
wanted = [x] + (lstm.parameters() if "--workaround" in sys.argv else [])
got = paddle.grad(lstm(x)[0].sum(), wanted)[0].numpy()
lstm(x)[0].sum().backward()
assert np.allclose(got, x.gradient()), got

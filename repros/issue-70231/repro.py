"""An LSTM without biases runs, and maps zeros to zeros."""

import sys

import numpy as np
import paddle

bias = False
if "--workaround" in sys.argv:
    bias = paddle.ParamAttr(initializer=paddle.nn.initializer.Constant(0), trainable=False)
lstm = paddle.nn.LSTM(2, 3, bias_ih_attr=bias, bias_hh_attr=bias)
out, _ = lstm(paddle.zeros([1, 2, 2]))
assert np.array_equal(out.numpy(), np.zeros((1, 2, 3))), out.numpy()

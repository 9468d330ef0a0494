"""An LSTM without biases runs, and maps zeros to zeros."""

import os
import sys

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
bias = False
if "--workaround" in sys.argv:
    bias = paddle.ParamAttr(initializer=paddle.nn.initializer.Constant(0), trainable=False)
lstm = paddle.nn.LSTM(2, 3, bias_ih_attr=bias, bias_hh_attr=bias)
x = paddle.zeros([1, 2, 2])
try:
    out, _ = lstm(x)
except (OSError, RuntimeError, ValueError, MemoryError) as error:
    # It reads past its list of weights, so the error depends on what lies there.
    raise AssertionError("an LSTM without biases does not run: %s" % error) from error
assert np.array_equal(out.numpy(), np.zeros((1, 2, 3))), out.numpy()

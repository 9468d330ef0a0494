"""Dropout in eval mode passes the gradient through unchanged."""

import os
import sys

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
dropout = paddle.nn.Dropout(0.0 if "--workaround" in sys.argv else 0.5)
dropout.eval()
x = paddle.to_tensor(np.ones(4, "float32"), stop_gradient=False)
dropout(x).sum().backward()
got = x.gradient()
assert np.array_equal(got, np.ones(4)), "wrong gradient of dropout in eval mode: %s" % got

"""accuracy scores a binary classifier that outputs one probability for each sample."""

import os
import sys

import numpy as np
import paddle

device = os.environ.get("REPRO_DEVICE", "cpu")
positive = np.array([[0.9], [0.8], [0.7], [0.1]], "float32")
label = np.array([[1], [1], [1], [0]], "int64")
scores = np.hstack([1 - positive, positive]) if "--workaround" in sys.argv else positive
if hasattr(paddle, "to_tensor"):
    paddle.set_device(device)
    got = paddle.metric.accuracy(paddle.to_tensor(scores), paddle.to_tensor(label)).numpy()
else:
    from paddle import fluid

    place = fluid.CUDAPlace(0) if device == "gpu" else fluid.CPUPlace()
    with fluid.dygraph.guard(place):
        wrap = fluid.dygraph.to_variable
        got = fluid.layers.accuracy(wrap(scores), wrap(label)).numpy()
assert got.item() == 1, "one column of scores always predicts class 0: %s" % got

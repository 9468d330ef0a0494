"""accuracy scores a binary classifier that outputs one probability for each sample."""

import sys

import numpy as np
import paddle

positive = np.array([[0.9], [0.8], [0.7], [0.1]], "float32")
label = np.array([[1], [1], [1], [0]], "int64")
scores = np.hstack([1 - positive, positive]) if "--workaround" in sys.argv else positive
if hasattr(paddle, "to_tensor"):
    got = paddle.metric.accuracy(paddle.to_tensor(scores), paddle.to_tensor(label)).numpy()
else:
    from paddle import fluid

    with fluid.dygraph.guard(fluid.CPUPlace()):
        wrap = fluid.dygraph.to_variable
        got = fluid.layers.accuracy(wrap(scores), wrap(label)).numpy()
assert got.item() == 1, "one column of scores always predicts class 0: %s" % got

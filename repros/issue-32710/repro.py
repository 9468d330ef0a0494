"""L1 weight decay adds the sign of a weight to its gradient."""

import os

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
layer = paddle.nn.Linear(2, 1, bias_attr=False)
layer.weight.set_value(np.array([[1], [-1]], "float32"))
sgd = paddle.optimizer.SGD(0.1, layer.parameters(), weight_decay=paddle.regularizer.L1Decay(0.5))
for _ in range(2):
    layer(paddle.ones([1, 2])).sum().backward()
    sgd.step()
    sgd.clear_grad()
got = layer.weight.numpy().ravel()
assert np.allclose(got, [0.7, -1.1]), "wrong weights: %s" % got

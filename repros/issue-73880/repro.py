"""softmax_with_cross_entropy and its gradient work for any batch size, including zero."""

import os

import numpy as np
import paddle
import paddle.nn.functional as F

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
for batch in 2, 0:
    chances = np.tile([0.5, 0.25, 0.25], (batch, 1))
    logits = paddle.to_tensor(np.log(chances), stop_gradient=False)
    loss = F.softmax_with_cross_entropy(logits, paddle.to_tensor(np.ones((batch, 1), "int64")))
    got = loss.numpy()
    assert got.shape == (batch, 1) and np.allclose(got, np.log(4)), "wrong loss: %s" % got
    loss.sum().backward()
    got, want = np.array(logits.grad), chances - [0, 1, 0]
    assert got.shape == want.shape and np.allclose(got, want), "wrong gradient: %s" % got

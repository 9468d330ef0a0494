"""Both results of softmax_with_cross_entropy contribute to the gradient."""

import os
import sys

import numpy as np
import paddle
import paddle.nn.functional as F

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
chances, weight = np.array([[0.5, 0.3, 0.2]]), np.array([[1.0, 4.0, 9.0]])
logits = paddle.to_tensor(np.log(chances), stop_gradient=False)
loss, softmax = F.softmax_with_cross_entropy(logits, paddle.to_tensor([[1]]), return_softmax=True)
if "--workaround" in sys.argv:
    softmax = F.softmax(logits)
assert np.allclose(softmax.numpy(), chances), "wrong softmax: %s" % softmax.numpy()
(loss.sum() + (softmax * paddle.to_tensor(weight)).sum()).backward()
got = np.array(logits.grad)
want = chances - [0, 1, 0] + chances * (weight - (chances * weight).sum())
assert np.allclose(got, want), "the softmax's share of the gradient is wrong: %s" % got

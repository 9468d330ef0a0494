"""instance_norm and its bias's gradient work for any batch size, including zero."""

import os

import numpy as np
import paddle
import paddle.nn.functional as F

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
for batch in 1, 0:
    data = (np.arange(batch * 8, dtype="float32") ** 2).reshape(batch, 2, 2, 2)
    x = paddle.to_tensor(data, stop_gradient=False)
    weight = paddle.to_tensor([2.0, 2.0], stop_gradient=False)
    bias = paddle.to_tensor([1.0, 1.0], stop_gradient=False)
    out = F.instance_norm(x, weight=weight, bias=bias)
    mean, variance = data.mean((2, 3), keepdims=True), data.var((2, 3), keepdims=True)
    got, want = out.numpy(), 2 * (data - mean) / np.sqrt(variance + 1e-5) + 1
    assert got.shape == want.shape and np.allclose(got, want, atol=1e-4), "wrong result: %s" % got
    out.sum().backward()
    got = np.array(bias.grad)
    assert got.tolist() == [4 * batch] * 2, "wrong gradient: %s" % got

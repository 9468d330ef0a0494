"""cdist keeps its batch axes and stays differentiable when one set of points is empty."""

import os

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
b = np.arange(24.0).reshape(2, 3, 2, 2)
for points in 1, 0:
    a = np.full((2, 3, points, 2), -1.0)
    out = paddle.cdist(paddle.to_tensor(a, stop_gradient=False), paddle.to_tensor(b))
    got, want = out.numpy(), np.linalg.norm(a[:, :, :, None] - b[:, :, None], axis=-1)
    assert got.shape == want.shape, "cdist has the wrong shape: %s" % (got.shape,)
    assert np.allclose(got, want), "wrong distances: %s" % got
    assert not out.stop_gradient, "cdist is cut off from the graph"

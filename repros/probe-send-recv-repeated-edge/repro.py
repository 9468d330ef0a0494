"""Listing an edge twice changes neither a node's maximum or minimum nor its gradient."""

import os
import sys

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
edges = np.array([[0, 1], [2, 1], [0, 1], [1, 0]], "int64")
if "--workaround" in sys.argv:
    edges = np.unique(edges, axis=0)
source, target = (paddle.to_tensor(column.copy()) for column in edges.T)
for reduction, sign in ("max", 1), ("min", -1):
    x = paddle.to_tensor(sign * np.array([[5], [3], [1]], "float32"), stop_gradient=False)
    out = paddle.geometric.send_u_recv(x, source, target, reduction)
    assert out.numpy().ravel().tolist() == [3 * sign, 5 * sign, 0], "wrong result: %s" % out
    out.sum().backward()
    got = np.array(x.grad).ravel()
    assert got.tolist() == [1, 1, 0], "a repeated edge multiplies the gradient: %s" % got

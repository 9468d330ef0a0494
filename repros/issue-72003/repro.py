"""nonzero(as_tuple=True) returns one vector of indices for each axis."""

import os
import sys

import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
x = paddle.to_tensor([[0.0, 1.0, 1.0], [1.0, 0.0, 0.0]])
if "--workaround" in sys.argv:
    parts = paddle.unbind(paddle.nonzero(x), axis=1)
else:
    parts = paddle.nonzero(x, as_tuple=True)
shapes = [list(part.shape) for part in parts]
assert shapes == [[3], [3]], "nonzero returns columns, not vectors: %s" % shapes
assert [part.numpy().tolist() for part in parts] == [[0, 0, 1], [1, 2, 0]], "wrong indices"

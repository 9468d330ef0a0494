"""all and any over a non-empty axis of an empty batch give empty tensors."""

import os

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
x = paddle.to_tensor(np.array([[True, True], [True, False], [False, False]]))
got = [reduce(x, axis=1).numpy().tolist() for reduce in (paddle.all, paddle.any)]
assert got == [[True, False, False], [True, True, False]], "wrong on an ordinary batch: %s" % got

empty = paddle.to_tensor(np.zeros((0, 2, 3), dtype="bool"))
out = paddle.all(empty, axis=1)
assert list(out.shape) == [0, 3], "all of an empty batch has shape %s" % (out.shape,)
out = paddle.any(empty, axis=1, keepdim=True)
assert list(out.shape) == [0, 1, 3], "any of an empty batch has shape %s" % (out.shape,)

"""unbind splits an empty tensor along one of its non-empty axes."""

import os

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
columns = paddle.unbind(paddle.to_tensor([[1.0, 2.0], [3.0, 4.0]]), axis=1)
got = [column.numpy().tolist() for column in columns]
assert got == [[1, 3], [2, 4]], "wrong columns of an ordinary tensor: %s" % got

parts = paddle.unbind(paddle.to_tensor(np.zeros((0, 3, 2), dtype="float32")), axis=1)
shapes = [list(part.shape) for part in parts]
assert shapes == [[0, 2]] * 3, "unbind of an empty tensor gives shapes %s" % shapes

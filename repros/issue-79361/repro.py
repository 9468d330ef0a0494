"""stack accepts tensors that have an axis of size zero."""

import os

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
control = paddle.stack([paddle.to_tensor([1.0]), paddle.to_tensor([2.0])]).numpy()
assert control.tolist() == [[1], [2]], "unexpected values: %s" % control

empty = paddle.to_tensor(np.zeros((3, 0), dtype="float32"))
out = paddle.stack([empty, empty], axis=0)
assert list(out.shape) == [2, 3, 0], "stack of empty tensors has shape %s" % (out.shape,)

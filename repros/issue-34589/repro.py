"""squeeze_ removes the last axis of a column, as squeeze does."""

import os
import sys

import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
x = paddle.to_tensor([[1.0], [2.0], [3.0]])
out = x.squeeze(1) if "--workaround" in sys.argv else x.squeeze_(1)
assert list(out.shape) == [3], "squeeze_ gives the shape %s" % (out.shape,)
assert out.numpy().tolist() == [1, 2, 3], "unexpected values: %s" % out.numpy()

"""to_tensor copies a tensor and leaves the original trainable."""

import os
import sys

import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
x = paddle.to_tensor([1.0, 2.0], stop_gradient=False)
copy = paddle.to_tensor(x.numpy() if "--workaround" in sys.argv else x)
assert copy.stop_gradient, "the copy is trainable"
assert not x.stop_gradient, "to_tensor switched off the gradient of its input"
(x * copy).sum().backward()
assert x.gradient().tolist() == [1, 2], "unexpected gradient: %s" % x.gradient()

"""to_tensor copies a tensor and leaves the original trainable."""

import sys

import paddle

x = paddle.to_tensor([1.0, 2.0], stop_gradient=False)
copy = paddle.to_tensor(x.numpy() if "--workaround" in sys.argv else x)
assert copy.stop_gradient, "the copy is trainable"
assert not x.stop_gradient, "to_tensor switched off the gradient of its input"

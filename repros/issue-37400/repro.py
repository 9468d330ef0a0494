"""Each None after an ellipsis adds its axis where it stands."""

import os
import sys

import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
x = paddle.zeros([3, 5])
out = x.unsqueeze([1, 3]) if "--workaround" in sys.argv else x[..., None, :, None]
assert list(out.shape) == [3, 1, 5, 1], "None adds its axis in the wrong place: %s" % (out.shape,)

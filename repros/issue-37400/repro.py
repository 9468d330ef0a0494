"""Each None after an ellipsis adds its axis where it stands."""

import os
import sys

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
data = np.arange(15, dtype="float32").reshape(3, 5)
x = paddle.to_tensor(data)
out = x.unsqueeze([1, 3]) if "--workaround" in sys.argv else x[..., None, :, None]
assert list(out.shape) == [3, 1, 5, 1], "None adds its axis in the wrong place: %s" % (out.shape,)
assert np.array_equal(out.numpy(), data[..., None, :, None]), "wrong values: %s" % out.numpy()

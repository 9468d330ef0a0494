"""A strided_slice that starts past the end of the axis is empty, or is refused."""

import os
import sys

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
data = np.arange(24).reshape(2, 3, 4)
x = paddle.to_tensor(data)
got = paddle.strided_slice(x, axes=[2], starts=[1], ends=[4], strides=[2]).numpy()
assert np.array_equal(got, data[..., 1:4:2]), "an ordinary slice is wrong: %s" % got
try:
    if "--workaround" in sys.argv:
        y = paddle.slice(x, axes=[0], starts=[3], ends=[4])
    else:
        y = paddle.strided_slice(x, axes=[0], starts=[3], ends=[4], strides=[1])
except (ValueError, IndexError):
    if "--workaround" in sys.argv:  # A workaround has to give the result.
        raise
else:
    assert list(y.shape) == [0, 3, 4], "a slice past the end is not empty: %s" % y.shape

"""Writing one element of a tensor leaves the gradient of the other elements intact."""

import os
import sys

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
x = paddle.to_tensor([1.0, 2.0, 3.0], stop_gradient=False)
value = paddle.to_tensor([9.0], stop_gradient=False)
y = x * 4.0
if "--workaround" in sys.argv:
    y = paddle.concat([y[:1], value, y[2:]])
else:
    y[1:2] = value
y.sum().backward()
got = x.gradient()
assert np.array_equal(got, [4, 0, 4]), "wrong gradient behind an element write: %s" % got

"""The divisor's gradient in remainder is minus the quotient that the result was computed with."""

import os

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
# 0.1 is stored as slightly more than a tenth, so it goes into 1 only nine times.
a, b = np.array([7.0, 1.0]), np.array([2.0, 0.1])
y = paddle.to_tensor(b, stop_gradient=False)
out = paddle.remainder(paddle.to_tensor(a, stop_gradient=False), y)
assert np.allclose(out.numpy(), a % b), "wrong remainder: %s" % out.numpy()
out.sum().backward()
got = np.array(y.grad)
assert np.array_equal(got, -(a // b)), "the divisor's gradient is wrong: %s" % got

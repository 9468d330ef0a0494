"""A finite complex number divided by infinity is zero."""

import os

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
x = paddle.to_tensor(np.array([2 + 1j, 2 + 4j]))
y = paddle.to_tensor(np.array([complex(np.inf, 0), 1 + 1j]))
got = paddle.divide(x, y).numpy()
assert np.isclose(got[1], 3 + 1j), "an ordinary quotient is wrong: %s" % got
assert got[0] == 0, "complex division by infinity is not zero: %s" % got

"""exp of a complex number on the real axis is real, also at infinity."""

import os

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
got = paddle.exp(paddle.to_tensor(np.array([complex(np.inf, 0)], "complex64"))).numpy()
assert got.real[0] == np.inf, "unexpected real part: %s" % got
assert got.imag[0] == 0, "exp(inf+0j) has an imaginary part: %s" % got

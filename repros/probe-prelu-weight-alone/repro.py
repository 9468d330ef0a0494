"""prelu has the right gradient when only some inputs need one."""

import os
import sys

import numpy as np
import paddle
import paddle.nn.functional as F

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
a = np.array([[-1.0, 2.0], [-3.0, 4.0]])
arrays = [a, np.array([0.25])]
xs = [paddle.to_tensor(value) for value in arrays]
for i, x in enumerate(xs):
    x.stop_gradient = i != 1 and "--workaround" not in sys.argv
F.prelu(*xs).sum().backward()
got, want = np.array(xs[1].grad), a[a < 0].sum()
assert np.allclose(got, want, atol=1e-6), "prelu gradient is wrong: %s" % got

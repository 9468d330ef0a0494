"""layer_norm has the right gradient when only some inputs need one."""

import os
import sys

import numpy as np
import paddle
import paddle.nn.functional as F

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
a, w = np.array([[1.0, 2.0, 4.0]]), np.array([1.0, 2.0, 5.0])
arrays = [a, w, np.zeros(3)]
std = np.sqrt(a.var() + 1e-5)
unit = (a - a.mean()) / std
xs = [paddle.to_tensor(value) for value in arrays]
for i, x in enumerate(xs):
    x.stop_gradient = i != 0 and "--workaround" not in sys.argv
F.layer_norm(xs[0], [3], xs[1], xs[2]).sum().backward()
got, want = np.array(xs[0].grad), (w - w.mean() - unit * (w * unit).mean()) / std
assert np.allclose(got, want, atol=1e-6), "layer_norm gradient is wrong: %s" % got

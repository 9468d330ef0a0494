"""instance_norm has the right gradient when only some inputs need one."""

import os
import sys

import numpy as np
import paddle
import paddle.nn.functional as F

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
arrays = [np.array([[[1.0, 2.0, 4.0]]]), np.ones(1), np.zeros(1)]
xs = [paddle.to_tensor(value) for value in arrays]
for i, x in enumerate(xs):
    x.stop_gradient = i != 2 and "--workaround" not in sys.argv
F.instance_norm(xs[0], weight=xs[1], bias=xs[2]).sum().backward()
got, want = np.array(xs[2].grad), 3.0
assert np.allclose(got, want, atol=1e-6), "instance_norm gradient is wrong: %s" % got

"""addmm has the right gradient when only some inputs need one."""

import os
import sys

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
arrays = [np.ones(2), np.ones((2, 3)), np.arange(6.0).reshape(3, 2)]
xs = [paddle.to_tensor(value) for value in arrays]
for i, x in enumerate(xs):
    x.stop_gradient = i != 1 and "--workaround" not in sys.argv
paddle.addmm(*xs).sum().backward()
got, want = np.array(xs[1].grad), [arrays[2].sum(1)] * 2
assert np.allclose(got, want, atol=1e-6), "addmm gradient is wrong: %s" % got

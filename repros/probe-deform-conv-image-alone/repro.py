"""deform_conv2d has the right gradient when only some inputs need one."""

import os
import sys

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
arrays = [np.ones((1, 1, 2, 2)), np.zeros((1, 2, 2, 2)), np.full((1, 1, 1, 1), 3.0)]
arrays.append(np.full((1, 1, 2, 2), 0.5))
xs = [paddle.to_tensor(value) for value in arrays]
for i, x in enumerate(xs):
    x.stop_gradient = i != 0 and "--workaround" not in sys.argv
paddle.vision.ops.deform_conv2d(*xs[:3], mask=xs[3]).sum().backward()
got, want = np.array(xs[0].grad), 3.0 * 0.5
assert np.allclose(got, want, atol=1e-6), "deform_conv2d gradient is wrong: %s" % got

"""broadcast_tensors has the right gradient when only some inputs need one."""

import os
import sys

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
arrays = [np.array([[1.0], [2.0]]), np.array([[3.0, 4.0, 5.0]])]
xs = [paddle.to_tensor(value) for value in arrays]
for i, x in enumerate(xs):
    x.stop_gradient = i != 0 and "--workaround" not in sys.argv
paddle.multiply(*paddle.broadcast_tensors(xs)).sum().backward()
got, want = np.array(xs[0].grad), [[arrays[1].sum()]] * 2
assert np.allclose(got, want, atol=1e-6), "broadcast_tensors gradient is wrong: %s" % got

"""autograd.backward accepts several roots of which one is computed from another."""

import os
import sys

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
x = paddle.to_tensor(np.ones(2, "float32"), stop_gradient=False)
a = x + x
b = a + a
c = b + b
if "--workaround" in sys.argv:
    (a + b + c).sum().backward()
else:
    paddle.autograd.backward([c, a, b], [paddle.ones([2]) for _ in range(3)])
got = x.gradient()
assert np.array_equal(got, [14, 14]), "dependent roots give a wrong gradient: %s" % got

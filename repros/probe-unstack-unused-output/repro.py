"""An output of unstack that nothing uses has a gradient of zero."""

import os
import sys

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
x = paddle.to_tensor(np.ones((2, 2), "float32"), stop_gradient=False)
first, second = paddle.unstack(x)
(first + second * 0 if "--workaround" in sys.argv else first).sum().backward()
got = np.array(x.grad)
assert np.array_equal(got, [[1, 1], [0, 0]]), "unstack gradient is wrong: %s" % got

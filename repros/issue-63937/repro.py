"""index_add gives the added value a gradient when the target needs none."""

import os
import sys

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
target = paddle.zeros([4, 2])
target.stop_gradient = "--workaround" not in sys.argv
value = paddle.to_tensor(np.ones((2, 2), "float32"), stop_gradient=False)
paddle.index_add(target, paddle.to_tensor([1, 3]), 0, value).sum().backward()
got = value.gradient()
assert np.array_equal(got, np.ones((2, 2))), "wrong gradient of the added value: %s" % got

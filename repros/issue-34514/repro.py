"""Under no_grad, a trainable leaf tensor can be updated by slice assignment."""

import os
import sys

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
weight = paddle.to_tensor([1.0, 2.0], stop_gradient=False)
with paddle.no_grad():
    if "--workaround" in sys.argv:
        weight.set_value(weight * 3)
    else:
        weight[:] = weight * 3
assert np.allclose(weight.numpy(), [3, 6]), "unexpected weight: %s" % weight.numpy()

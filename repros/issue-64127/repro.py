"""The gradient of prod is the product of the other factors, also at a factor of zero."""

import os

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
x = paddle.to_tensor(np.array([2, 0, 5], "float32"), stop_gradient=False)
paddle.framework.core.set_prim_eager_enabled(True)
got = paddle.grad(paddle.prod(x, 0), x)[0].numpy()
assert np.allclose(got, [0, 10, 0]), "prod gradient is wrong at a zero factor: %s" % got

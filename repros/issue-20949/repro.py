"""prelu has the right gradient when its slope is negative."""

import os

import numpy as np
import paddle

if hasattr(paddle, "enable_static"):
    paddle.enable_static()
    static, total, root = paddle.static, paddle.sum, paddle
    prelu = paddle.nn.PReLU(init=-0.5)
else:
    import paddle.fluid as fluid

    static, total, root = fluid, fluid.layers.reduce_sum, fluid

    def prelu(x):
        return fluid.layers.prelu(x, "all", fluid.initializer.Constant(-0.5))


place = root.CUDAPlace(0) if os.environ.get("REPRO_DEVICE") == "gpu" else root.CPUPlace()

x = static.data("x", [1, 1, 2, 2], "float32")
x.stop_gradient = False
(grad,) = static.gradients(total(prelu(x)), x)
exe = static.Executor(place)
exe.run(static.default_startup_program())
(got,) = exe.run(feed={"x": np.array([[[[-2, -1], [1, 2]]]], "float32")}, fetch_list=[grad])
assert np.allclose(got.ravel(), [-0.5, -0.5, 1, 1]), "wrong prelu gradient: %s" % got

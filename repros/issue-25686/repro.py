"""batch_norm gives its scale and bias a gradient when its input needs none."""

import os
import sys

import numpy as np
import paddle

device = os.environ.get("REPRO_DEVICE", "cpu")
if hasattr(paddle, "enable_static"):
    paddle.enable_static()
    place = paddle.CUDAPlace(0) if device == "gpu" else paddle.CPUPlace()
    static, total = paddle.static, paddle.sum
    norm, append_backward = paddle.nn.BatchNorm2D(3), static.append_backward
else:
    from paddle import fluid

    place = fluid.CUDAPlace(0) if device == "gpu" else fluid.CPUPlace()
    static, total = fluid, fluid.layers.reduce_sum
    norm, append_backward = fluid.layers.batch_norm, fluid.backward.append_backward

x = static.data("x", [2, 3, 4, 4], "float32")
x.stop_gradient = "--workaround" not in sys.argv
grads = [grad for _, grad in append_backward(total(norm(x))) if grad is not None]
exe = static.Executor(place)
exe.run(static.default_startup_program())
data = np.random.RandomState(0).randn(2, 3, 4, 4).astype("float32")
got = sorted(grad[0] for grad in exe.run(feed={"x": data}, fetch_list=grads))
assert np.allclose(got, [0, 32], atol=1e-3), "wrong scale and bias gradients: %s" % got

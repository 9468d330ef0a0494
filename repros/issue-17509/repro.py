"""The gradient of gather adds up over repeated indices."""

import sys

import numpy as np
import paddle

if hasattr(paddle, "enable_static"):
    paddle.enable_static()
    static, place, gather, total = paddle.static, paddle.CPUPlace(), paddle.gather, paddle.sum
else:
    from paddle import fluid

    static, place = fluid, fluid.CPUPlace()
    gather, total = fluid.layers.gather, fluid.layers.reduce_sum

x, index = static.data("x", [4, 1], "float32"), static.data("index", [3], "int32")
x.stop_gradient = False
options = {"overwrite": False} if "--workaround" in sys.argv else {}
grads = static.gradients(total(gather(x, index, **options)), x)
feed = {"x": np.ones((4, 1), "float32"), "index": np.array([2, 2, 0], "int32")}
got = static.Executor(place).run(feed=feed, fetch_list=grads)[0].ravel().tolist()
assert got == [1, 0, 2, 0], "gather drops the gradient of a repeated index: %s" % got

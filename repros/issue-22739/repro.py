"""The gradient of sorted values goes back to where each value came from."""

import numpy as np
import paddle

if hasattr(paddle, "enable_static"):
    paddle.enable_static()
if hasattr(paddle, "static"):
    api, sort = paddle.static, paddle.sort
else:
    from paddle import fluid

    api, sort = fluid, lambda x: fluid.layers.argsort(x)[0]

x, weights = api.data("x", [2, 3], "float32"), api.data("weights", [2, 3], "float32")
x.stop_gradient = False
ordered = sort(x)
ordered.stop_gradient = False
grads = api.gradients(ordered * weights, [x])
feed = {
    "x": np.array([[3, 1, 2], [5, 6, 4]], "float32"),
    "weights": np.array([[1, 2, 3], [4, 5, 6]], "float32"),
}
(got,) = api.Executor(api.cpu_places(1)[0]).run(feed=feed, fetch_list=grads)
assert got.tolist() == [[3, 1, 2], [5, 6, 4]], "the sort gradient is misplaced: %s" % got

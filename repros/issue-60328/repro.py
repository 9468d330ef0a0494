"""A value that while_loop overwrites in every round gets its gradient from the last round only."""

import os

import numpy as np
import paddle

device = os.environ.get("REPRO_DEVICE", "cpu")
if hasattr(paddle, "enable_static"):
    paddle.enable_static()
if hasattr(paddle, "static"):
    api, while_loop, mean = paddle.static, paddle.static.nn.while_loop, paddle.mean
else:
    from paddle import fluid

    api, while_loop, mean = fluid, fluid.layers.while_loop, fluid.layers.mean

first = api.data("first", [1], "float32")
first.stop_gradient = False
# Three rounds: the last square is (first + 2) ** 2.
_, square = while_loop(lambda k, s: k < 4, lambda k, s: [k + 1, k * k], [first * 1, first * 0])
grads = api.gradients(mean(square), [first])

feed = {"first": np.ones(1, "float32")}
root = paddle if hasattr(paddle, "CUDAPlace") else api
place = root.CUDAPlace(0) if device == "gpu" else root.CPUPlace()
value, got = api.Executor(place).run(feed=feed, fetch_list=[square] + grads)
assert value.tolist() == [9], "unexpected square: %s" % value
assert got.tolist() == [6], "wrong gradient of the overwritten variable: %s" % got

"""Indexing with the counter inside while_loop reads a new element in every round."""

import os

import numpy as np
import paddle

if hasattr(paddle, "enable_static"):
    paddle.enable_static()
if hasattr(paddle, "static"):
    api, while_loop, ops, root = paddle.static, paddle.static.nn.while_loop, paddle, paddle
else:
    from paddle import fluid

    api, while_loop, ops, root = fluid, fluid.layers.while_loop, fluid.layers, fluid
place = root.CUDAPlace(0) if os.environ.get("REPRO_DEVICE") == "gpu" else root.CPUPlace()

x = api.data("x", [3, 1], "float32")
start = [ops.zeros([1], "int32"), ops.zeros([1], "float32")]
_, total = while_loop(lambda k, t: k < 3, lambda k, t: [k + 1, t + ops.mean(x[k])], start)
feed = {"x": np.array([[1], [10], [100]], "float32")}
(got,) = api.Executor(place).run(feed=feed, fetch_list=[total])
assert got.tolist() == [111], "the loop reads the same element in every round: %s" % got

"""while_loop passes gradients to a variable that the loop both reads and updates."""

import os

import numpy as np
import paddle

if hasattr(paddle, "enable_static"):
    paddle.enable_static()
if hasattr(paddle, "static"):
    root, api, while_loop, ops = paddle, paddle.static, paddle.static.nn.while_loop, paddle
else:
    from paddle import fluid

    root, api, while_loop, ops = fluid, fluid, fluid.layers.while_loop, fluid.layers
place = root.CUDAPlace(0) if os.environ.get("REPRO_DEVICE") == "gpu" else root.CPUPlace()


def body(k, total):
    total = total + k
    return [ops.increment(k), total]


start = api.data("start", [1], "float32")
first = api.data("first", [1], "float32")
start.stop_gradient = first.stop_gradient = False
# Two rounds: total = start + first + (first + 1).
_, total = while_loop(lambda k, t: k < 3, body, [first, start])
grads = api.gradients(ops.mean(total), [start, first])

one = np.ones(1, "float32")
got = api.Executor(place).run(feed={"start": one, "first": one}, fetch_list=grads)
got = np.ravel(got).tolist()
assert got == [1, 2], "wrong gradient of the loop variables: %s" % got

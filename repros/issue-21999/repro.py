"""Integer ids can be concatenated and reshaped before an embedding that is being trained."""

import os
import sys

import numpy as np
import paddle

device = os.environ.get("REPRO_DEVICE", "cpu")
if hasattr(paddle, "enable_static"):
    paddle.enable_static()
    place = paddle.CUDAPlace(0) if device == "gpu" else paddle.CPUPlace()
    static, ops, total = paddle.static, paddle, paddle.sum
    left, right = (static.data(name, [2, 1], "int64") for name in ("left", "right"))
    embed, append_backward = paddle.nn.Embedding(5, 3), static.append_backward
else:
    from paddle import fluid

    place = fluid.CUDAPlace(0) if device == "gpu" else fluid.CPUPlace()
    static, ops, total = fluid, fluid.layers, fluid.layers.reduce_sum
    left, right = (ops.data(name, [2, 1], False, "int64") for name in ("left", "right"))
    embed, append_backward = lambda ids: ops.embedding(ids, [5, 3]), fluid.backward.append_backward

ids = ops.reshape(ops.concat([left, right], 1), [4, 1])
if "--workaround" in sys.argv:
    ids.stop_gradient = True
grad = append_backward(total(embed(ids)))[0][1]
exe = static.Executor(place)
exe.run(static.default_startup_program())
feed = {"left": np.array([[0], [1]], "int64"), "right": np.array([[1], [4]], "int64")}
got = exe.run(feed=feed, fetch_list=[grad])[0]
assert got[:, 0].tolist() == [1, 2, 0, 0, 1], "wrong embedding gradient: %s" % got

"""Integer ids can be concatenated and reshaped before an embedding that is being trained."""

import sys

import numpy as np
import paddle

if hasattr(paddle, "enable_static"):
    paddle.enable_static()
    static, ops, place, total = paddle.static, paddle, paddle.CPUPlace(), paddle.sum
    embed, append_backward = paddle.nn.Embedding(5, 3), static.append_backward
else:
    from paddle import fluid

    static, ops, place, total = fluid, fluid.layers, fluid.CPUPlace(), fluid.layers.reduce_sum
    embed, append_backward = lambda ids: ops.embedding(ids, [5, 3]), fluid.backward.append_backward

left, right = static.data("left", [2, 1], "int64"), static.data("right", [2, 1], "int64")
ids = ops.reshape(ops.concat([left, right], 1), [4, 1])
if "--workaround" in sys.argv:
    ids.stop_gradient = True
grad = append_backward(total(embed(ids)))[0][1]
exe = static.Executor(place)
exe.run(static.default_startup_program())
feed = {"left": np.array([[0], [1]], "int64"), "right": np.array([[1], [4]], "int64")}
got = exe.run(feed=feed, fetch_list=[grad])[0]
assert got[:, 0].tolist() == [1, 2, 0, 0, 1], "wrong embedding gradient: %s" % got

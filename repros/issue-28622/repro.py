"""softmax_with_cross_entropy gives an ignored row no gradient."""

import functools
import os

import numpy as np
import paddle

if hasattr(paddle, "enable_static"):
    paddle.enable_static()
if hasattr(paddle, "static"):
    api, loss_of = paddle.static, paddle.nn.functional.softmax_with_cross_entropy
    root, data = paddle, api.data
else:
    from paddle import fluid

    api, root, loss_of = fluid, fluid, fluid.layers.softmax_with_cross_entropy
    data = functools.partial(fluid.layers.data, append_batch_size=False)
place = root.CUDAPlace(0) if os.environ.get("REPRO_DEVICE") == "gpu" else root.CPUPlace()

logits, labels = data("logits", [2, 2], dtype="float32"), data("labels", [2, 1], dtype="int64")
logits.stop_gradient = False
grads = api.gradients(loss_of(logits, labels, ignore_index=1), [logits])
feed = {"logits": np.zeros((2, 2), "float32"), "labels": np.array([[0], [1]], "int64")}
(got,) = api.Executor(place).run(feed=feed, fetch_list=grads)
assert np.allclose(got, [[-0.5, 0.5], [0, 0]]), "the ignored row gets a gradient: %s" % got

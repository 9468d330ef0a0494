"""softmax_with_cross_entropy gives an ignored row no gradient."""

import numpy as np
import paddle

if hasattr(paddle, "enable_static"):
    paddle.enable_static()
if hasattr(paddle, "static"):
    api, loss_of = paddle.static, paddle.nn.functional.softmax_with_cross_entropy
else:
    from paddle import fluid

    api, loss_of = fluid, fluid.layers.softmax_with_cross_entropy

logits, labels = api.data("logits", [2, 2], "float32"), api.data("labels", [2, 1], "int64")
logits.stop_gradient = False
grads = api.gradients(loss_of(logits, labels, ignore_index=1), [logits])
feed = {"logits": np.zeros((2, 2), "float32"), "labels": np.array([[0], [1]], "int64")}
(got,) = api.Executor(api.cpu_places(1)[0]).run(feed=feed, fetch_list=grads)
assert np.allclose(got, [[-0.5, 0.5], [0, 0]]), "the ignored row gets a gradient: %s" % got

"""topk breaks ties in favour of the lower index."""

import sys

import numpy as np
import paddle

if hasattr(paddle, "to_tensor"):
    tensor, topk = paddle.to_tensor, paddle.topk
else:
    from paddle import fluid

    guard = fluid.dygraph.guard(fluid.CPUPlace())
    guard.__enter__()
    tensor, topk = fluid.dygraph.to_variable, fluid.layers.topk

scores = np.array([[1, 1, 1, 1], [5, 5, 0, 5], [2, 2, 8, 8]], "float32")
want = np.argsort(-scores, axis=1, kind="mergesort")[:, :2].tolist()
if "--workaround" in sys.argv:
    scores = scores - 1e-3 * np.arange(4, dtype="float32")
got = topk(tensor(scores), 2)[1].numpy().tolist()
assert got == want, "topk orders ties unstably: %s" % got

"""In dynamic mode, slice takes its bounds from tensors."""

import sys

import numpy as np
import paddle

if hasattr(paddle, "to_tensor"):
    tensor, cut = paddle.to_tensor, paddle.slice
else:
    from paddle import fluid

    guard = fluid.dygraph.guard(fluid.CPUPlace())
    guard.__enter__()
    tensor, cut = fluid.dygraph.to_variable, fluid.layers.slice

start, end = tensor(np.array([1], "int32")), tensor(np.array([3], "int32"))
if "--workaround" in sys.argv:
    start, end = int(start.numpy()[0]), int(end.numpy()[0])
got = cut(tensor(np.arange(5, dtype="float32")), axes=[0], starts=[start], ends=[end]).numpy()
assert np.array_equal(got, [1, 2]), "slice ignores its tensor bounds: %s" % got

"""stack can be differentiated when one of its inputs needs no gradient."""

import sys

import numpy as np
import paddle

if hasattr(paddle, "to_tensor"):
    tensor, stack, total = paddle.to_tensor, paddle.stack, paddle.sum
else:
    from paddle import fluid

    guard = fluid.dygraph.guard(fluid.CPUPlace())
    guard.__enter__()
    tensor = fluid.dygraph.to_variable
    stack, total = fluid.layers.stack, fluid.layers.reduce_sum

x, constant = tensor(np.ones(2, "float32")), tensor(np.zeros(2, "float32"))
x.stop_gradient = False
constant.stop_gradient = "--workaround" not in sys.argv
total(stack([x * 3, constant])).backward()
got = x.gradient()
assert got.tolist() == [3, 3], "unexpected gradient: %s" % got

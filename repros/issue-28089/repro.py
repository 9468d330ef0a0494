"""Putting one layer in eval mode does not stop another layer from training."""

import sys

import numpy as np
import paddle

if hasattr(paddle, "to_tensor"):
    tensor, nn = paddle.to_tensor, paddle.nn
else:
    from paddle import fluid

    guard = fluid.dygraph.guard(fluid.CPUPlace())
    guard.__enter__()
    tensor, nn = fluid.dygraph.to_variable, fluid.dygraph

student, teacher = [nn.Linear(2, 2) if hasattr(nn, "Linear") else nn.FC("fc", 2) for _ in range(2)]
student.train()
teacher.eval()
if "--workaround" in sys.argv:
    student.train()
y = student(tensor(np.ones((3, 2), "float32")))
assert not y.stop_gradient, "eval() on another layer switched off the gradient"
y.backward()
got = student.parameters()[0].gradient()
assert np.array_equal(got, np.full((2, 2), 3)), "wrong weight gradient: %s" % got

"""Putting one layer in eval mode does not stop another layer from training."""

import os
import sys

import numpy as np
import paddle

if hasattr(paddle, "to_tensor"):
    paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
    tensor, nn = paddle.to_tensor, paddle.nn
else:
    from paddle import fluid

    place = fluid.CUDAPlace(0) if os.environ.get("REPRO_DEVICE") == "gpu" else fluid.CPUPlace()
    guard = fluid.dygraph.guard(place)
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

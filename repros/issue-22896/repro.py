"""A static GRUCell can be built from named parameter attributes."""

import os
import sys

import numpy as np
import paddle
import paddle.fluid as fluid

device = os.environ.get("REPRO_DEVICE", "cpu")
if hasattr(paddle, "enable_static"):
    paddle.enable_static()
named = "--workaround" not in sys.argv
weight = fluid.ParamAttr("weight" if named else None, fluid.initializer.Constant(0.5))
bias = fluid.ParamAttr("bias" if named else None, fluid.initializer.Constant(0.25))
cell = fluid.layers.GRUCell(hidden_size=3, param_attr=weight, bias_attr=bias)
x = fluid.layers.fill_constant([1, 2], "float32", 1.0)
state = fluid.layers.fill_constant([1, 3], "float32", 0.0)
out, _ = cell(x, state)
place = fluid.CUDAPlace(0) if device == "gpu" else fluid.CPUPlace()
exe = fluid.Executor(place)
exe.run(fluid.default_startup_program())
(got,) = exe.run(fetch_list=[out])
assert got.shape == (1, 3), got.shape
# The state is zero, so each gate and the candidate see only input and bias: 2 * 0.5 + 0.25.
want = (1 - 1 / (1 + np.exp(-1.25))) * np.tanh(1.25)
assert np.allclose(got, want, atol=1e-5), "unexpected state: %s" % got

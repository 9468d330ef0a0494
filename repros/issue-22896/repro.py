"""A static GRUCell can be built from named parameter attributes."""

import sys

import paddle
import paddle.fluid as fluid

if hasattr(paddle, "enable_static"):
    paddle.enable_static()
name = None if "--workaround" in sys.argv else "weight"
cell = fluid.layers.GRUCell(hidden_size=3, param_attr=fluid.ParamAttr(name=name))
x = fluid.layers.fill_constant([1, 2], "float32", 1.0)
state = fluid.layers.fill_constant([1, 3], "float32", 0.0)
out, _ = cell(x, state)
exe = fluid.Executor(fluid.CPUPlace())
exe.run(fluid.default_startup_program())
(got,) = exe.run(fetch_list=[out])
assert got.shape == (1, 3), got.shape

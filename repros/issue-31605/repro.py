"""A static LSTMCell uses the activation that it is given."""

import numpy as np
import paddle
import paddle.fluid as fluid

if hasattr(paddle, "enable_static"):
    paddle.enable_static()
zero = fluid.ParamAttr(initializer=fluid.initializer.Constant(0))
cell = fluid.layers.LSTMCell(1, param_attr=zero, activation=fluid.layers.relu, forget_bias=0.0)
x, hidden, memory = (fluid.layers.fill_constant([1, 1], "float32", v) for v in (0, 0, 8))
out, _ = cell(x, [hidden, memory])
exe = fluid.Executor(fluid.CPUPlace())
exe.run(fluid.default_startup_program())
(got,) = exe.run(fetch_list=[out])
# Every gate is sigmoid(0), so the output is relu(8 * 0.5) * 0.5.
assert np.allclose(got, 2), "LSTMCell ignores its activation: %s" % got

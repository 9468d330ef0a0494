"""The CPU predictor keeps the activation of a GRU that follows a fully connected layer."""

import sys

import numpy as np
import paddle
from paddle import fluid

if hasattr(paddle, "enable_static"):
    paddle.enable_static()
one = fluid.initializer.Constant(1.0)
x = fluid.data("x", [-1, 1], "float32", lod_level=1)
gates = fluid.layers.fc(x, 3, param_attr=one)
y = fluid.layers.dynamic_gru(gates, 1, param_attr=one, candidate_activation="relu")
exe = fluid.Executor(fluid.CPUPlace())
exe.run(fluid.default_startup_program())
fluid.io.save_inference_model("model", ["x"], [y], exe)

config = fluid.core.AnalysisConfig("model")
config.disable_gpu()
if "--workaround" in sys.argv:
    config.switch_ir_optim(False)
step = fluid.core.PaddleTensor(np.array([[2]], "float32"))
step.lod = [[0, 1]]
(out,) = fluid.core.create_paddle_predictor(config).run([step])
got = out.as_ndarray()
want = 2 / (1 + np.exp(-2))  # update gate times relu(candidate)
assert np.allclose(got, want, rtol=1e-4), "the fused GRU uses another activation: %s" % got

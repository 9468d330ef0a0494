"""The predictor runs a model that uses one convolution and batch norm twice."""

import os
import sys

import numpy as np
import paddle
from paddle import fluid

if hasattr(paddle, "enable_static"):
    paddle.enable_static()
y = fluid.data("x", [1, 1, 1, 1], "float32")
for _ in range(2):
    kernel = fluid.ParamAttr("kernel", fluid.initializer.Constant(3.0))
    scale = fluid.ParamAttr("scale", fluid.initializer.Constant(2.0))
    y = fluid.layers.conv2d(y, 1, filter_size=1, param_attr=kernel, bias_attr=False)
    y = fluid.layers.batch_norm(
        y,
        is_test=True,
        param_attr=scale,
        bias_attr="shift",
        moving_mean_name="mean",
        moving_variance_name="var",
    )
exe = fluid.Executor(fluid.CPUPlace())
exe.run(fluid.default_startup_program())
fluid.io.save_inference_model("model", ["x"], [y], exe)

config = fluid.core.AnalysisConfig("model")
if os.environ.get("REPRO_DEVICE") == "gpu":
    config.enable_use_gpu(100, 0)
else:
    config.disable_gpu()
if "--workaround" in sys.argv:
    config.switch_ir_optim(False)
predictor = fluid.core.create_paddle_predictor(config)
(out,) = predictor.run([fluid.core.PaddleTensor(np.ones((1, 1, 1, 1), "float32"))])
got = out.as_ndarray().ravel()
assert np.allclose(got, [36], rtol=1e-4), "the shared layers were fused wrongly: %s" % got

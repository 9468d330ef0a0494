"""The predictor folds batch norm into transposed convolutions that share a bias."""

import os
import sys

import numpy as np
import paddle
from paddle import fluid

device = os.environ.get("REPRO_DEVICE", "cpu")
if hasattr(paddle, "enable_static"):
    paddle.enable_static()
one = fluid.initializer.Constant(1.0)
y = fluid.data("x", [1, 1, 1, 1], "float32")
for _ in range(2):
    bias = fluid.ParamAttr("shared", one)
    y = fluid.layers.conv2d_transpose(y, 1, filter_size=1, param_attr=one, bias_attr=bias)
    y = fluid.layers.batch_norm(y, is_test=True, param_attr=fluid.initializer.Constant(2.0))
place = fluid.CUDAPlace(0) if device == "gpu" else fluid.CPUPlace()
exe = fluid.Executor(place)
exe.run(fluid.default_startup_program())
fluid.io.save_inference_model("model", ["x"], [y], exe)

config = fluid.core.AnalysisConfig("model")
if device == "gpu":
    config.enable_use_gpu(100, 0)
else:
    config.disable_gpu()
if "--workaround" in sys.argv:
    config.delete_pass("conv_transpose_eltwiseadd_bn_fuse_pass")
predictor = fluid.core.create_paddle_predictor(config)
(out,) = predictor.run([fluid.core.PaddleTensor(np.ones((1, 1, 1, 1), "float32"))])
got = out.as_ndarray().ravel()
assert np.allclose(got, [10], rtol=1e-4), "the fused layers give another result: %s" % got

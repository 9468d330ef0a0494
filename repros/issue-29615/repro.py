"""The predictor reads a transposed NumPy array in its logical order."""

import os
import sys

import numpy as np
import paddle
from paddle import fluid

if hasattr(paddle, "enable_static"):
    paddle.enable_static()
place = fluid.CUDAPlace(0) if os.environ.get("REPRO_DEVICE") == "gpu" else fluid.CPUPlace()
x = fluid.data("x", [2, 3], "float32")
fluid.io.save_inference_model("model", ["x"], [x * 2], fluid.Executor(place))

config = fluid.core.AnalysisConfig("model")
if os.environ.get("REPRO_DEVICE") == "gpu":
    config.enable_use_gpu(100, 0)
else:
    config.disable_gpu()
config.switch_use_feed_fetch_ops(False)
predictor = fluid.core.create_paddle_predictor(config)
data = np.arange(6, dtype="float32").reshape(3, 2).T
if "--workaround" in sys.argv:
    data = np.ascontiguousarray(data)
predictor.get_input_tensor("x").copy_from_cpu(data)
predictor.zero_copy_run()
got = predictor.get_output_tensor(predictor.get_output_names()[0]).copy_to_cpu()
assert np.array_equal(got, data * 2), "the input was read in memory order: %s" % got

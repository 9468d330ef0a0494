"""The predictor reads a transposed NumPy array in its logical order."""

import sys

import numpy as np
import paddle
from paddle import fluid

if hasattr(paddle, "enable_static"):
    paddle.enable_static()
x = fluid.data("x", [2, 3], "float32")
fluid.io.save_inference_model("model", ["x"], [x * 2], fluid.Executor(fluid.CPUPlace()))

config = fluid.core.AnalysisConfig("model")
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

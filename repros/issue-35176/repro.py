"""save_inference_model saves a program whose output is a bool tensor."""

import os

import numpy as np
import paddle
from paddle import fluid

device = os.environ.get("REPRO_DEVICE", "cpu")
if hasattr(paddle, "enable_static"):
    paddle.enable_static()
x = fluid.layers.data("x", [2], append_batch_size=False)
mask = fluid.layers.less_than(x, fluid.layers.fill_constant([2], "float32", 0))
place = fluid.CUDAPlace(0) if device == "gpu" else fluid.CPUPlace()
exe = fluid.Executor(place)
fluid.io.save_inference_model("model", ["x"], [mask], exe)
program, _, outputs = fluid.io.load_inference_model("model", exe)
(got,) = exe.run(program, feed={"x": np.array([-1, 1], "float32")}, fetch_list=outputs)
assert got.tolist() == [True, False], "unexpected mask: %s" % got

"""save_inference_model saves a program whose output is a bool tensor."""

import numpy as np
import paddle
from paddle import fluid

if hasattr(paddle, "enable_static"):
    paddle.enable_static()
x = fluid.data("x", [2], "float32")
mask = fluid.layers.less_than(x, fluid.layers.fill_constant([2], "float32", 0))
exe = fluid.Executor(fluid.CPUPlace())
fluid.io.save_inference_model("model", ["x"], [mask], exe)
program, _, outputs = fluid.io.load_inference_model("model", exe)
(got,) = exe.run(program, feed={"x": np.array([-1, 1], "float32")}, fetch_list=outputs)
assert got.tolist() == [True, False], "unexpected mask: %s" % got

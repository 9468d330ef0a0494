"""save_inference_model keeps a loop's assignment to a fed variable."""

import os
import sys

import numpy as np
import paddle
from paddle import fluid

device = os.environ.get("REPRO_DEVICE", "cpu")
if hasattr(paddle, "enable_static"):
    paddle.enable_static()
layers = fluid.layers
x = fluid.data("x", [1], "float32")
term = layers.assign(x) if "--workaround" in sys.argv else x
total = layers.fill_constant([1], "float32", 0)
step, last = layers.fill_constant([1], "int64", 0), layers.fill_constant([1], "int64", 3)
going = layers.less_than(step, last)
with layers.While(going).block():
    layers.assign(total + term, total)
    layers.assign(term * 2, term)
    layers.increment(step)
    layers.less_than(step, last, cond=going)
out = total * 1

place = fluid.CUDAPlace(0) if device == "gpu" else fluid.CPUPlace()
exe = fluid.Executor(place)
fluid.io.save_inference_model("model", ["x"], [out], exe)
program, _, outputs = fluid.io.load_inference_model("model", exe)
(got,) = exe.run(program, feed={"x": np.ones(1, "float32")}, fetch_list=outputs)
assert got.tolist() == [1 + 2 + 4], "the saved loop sums to %d" % got[0]

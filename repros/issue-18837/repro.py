"""IfElse splits rows by a condition of zeros and ones."""

import os
import sys

import numpy as np
import paddle
import paddle.fluid as fluid

if hasattr(paddle, "enable_static"):
    paddle.enable_static()
place = fluid.CUDAPlace(0) if os.environ.get("REPRO_DEVICE") == "gpu" else fluid.CPUPlace()

x = fluid.layers.data("x", shape=[1], dtype="float32")
positive = fluid.layers.greater_than(x, fluid.layers.zeros_like(x))
branch = fluid.layers.IfElse(
    positive if "--workaround" in sys.argv else fluid.layers.cast(positive, "int64")
)
with branch.true_block():
    branch.output(branch.input(x) * 2)
with branch.false_block():
    branch.output(branch.input(x) * 3)

(got,) = fluid.Executor(place).run(feed={"x": np.float32([[1], [-1]])}, fetch_list=branch())
assert got.tolist() == [[2], [-3]], "wrong rows: %s" % got

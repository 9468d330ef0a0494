"""A Sequential finds a layer by the name that it was given."""

import os
import sys

import numpy as np
import paddle

if hasattr(paddle, "to_tensor"):
    paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
    nn = paddle.nn
else:
    from paddle import fluid

    place = fluid.CUDAPlace(0) if os.environ.get("REPRO_DEVICE") == "gpu" else fluid.CPUPlace()
    guard = fluid.dygraph.guard(place)
    guard.__enter__()
    nn = fluid.dygraph

layer = nn.Linear(1, 1)
layer.weight.set_value(np.array([[3]], "float32"))
model = nn.Sequential(("first", layer))
got = model.first if "--workaround" in sys.argv else model["first"]
assert got is layer, "wrong layer: %s" % got
assert got.weight.numpy().tolist() == [[3]], "wrong weight: %s" % got.weight.numpy()

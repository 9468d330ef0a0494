"""A for loop over a Sequential stops after the last layer."""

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

layers = [nn.Linear(2, 2), nn.Linear(2, 2)]
for layer, weight in zip(layers, (2, 3)):
    layer.weight.set_value(weight * np.eye(2, dtype="float32"))
stack = nn.Sequential(*layers)
if "--workaround" in sys.argv:
    stack = stack.sublayers()
got = [layer for layer in stack]
assert got == layers, "wrong layers: %s" % got
weights = [layer.weight.numpy()[0, 0] for layer in got]
assert weights == [2, 3], "wrong weights: %s" % weights

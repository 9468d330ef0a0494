"""A Sequential finds a layer by the name that it was given."""

import sys

import paddle

if hasattr(paddle, "nn"):
    nn = paddle.nn
else:
    from paddle.fluid import dygraph as nn

layer = nn.Layer()
model = nn.Sequential(("first", layer))
got = model.first if "--workaround" in sys.argv else model["first"]
assert got is layer

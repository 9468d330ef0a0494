"""Iterating a Sequential yields its layers even when they have names."""

import sys

import paddle

if hasattr(paddle, "nn"):
    nn = paddle.nn
else:
    from paddle.fluid import dygraph as nn

layers = [nn.Layer(), nn.Layer()]
model = nn.Sequential(("a", layers[0]), ("b", layers[1]))
got = [layer for layer in (model.sublayers() if "--workaround" in sys.argv else model)]
assert got == layers, got

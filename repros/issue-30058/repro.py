"""Index -1 of a LayerList is its last layer."""

import sys

import paddle

if hasattr(paddle, "nn"):
    nn = paddle.nn
else:
    from paddle.fluid import dygraph as nn

first, last = nn.Layer(), nn.Layer()
layers = nn.LayerList([first, last])
index = len(layers) - 1 if "--workaround" in sys.argv else -1
assert layers[index] is last

"""LayerList.insert(0, layer) works on an empty list, as it does on a Python list."""

import sys

import paddle

if hasattr(paddle, "nn"):
    nn = paddle.nn
else:
    from paddle.fluid import dygraph as nn

layers, layer = nn.LayerList(), nn.Layer()
if "--workaround" in sys.argv:
    layers.append(layer)
else:
    layers.insert(0, layer)
assert len(layers) == 1 and layers[0] is layer

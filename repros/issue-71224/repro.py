"""LayerList.insert(0, layer) works on an empty list, as it does on a Python list."""

import os
import sys

import numpy as np
import paddle

device = os.environ.get("REPRO_DEVICE", "cpu")
if hasattr(paddle, "to_tensor"):
    paddle.set_device(device)
    nn, tensor = paddle.nn, paddle.to_tensor
else:
    from paddle import fluid

    place = fluid.CUDAPlace(0) if device == "gpu" else fluid.CPUPlace()
    fluid.enable_dygraph(place)
    nn, tensor = fluid.dygraph, fluid.dygraph.to_variable


class Double(nn.Layer):
    def forward(self, x):
        return x + x


layers, layer = nn.LayerList(), Double()
if "--workaround" in sys.argv:
    layers.append(layer)
else:
    layers.insert(0, layer)
assert len(layers) == 1 and layers[0] is layer
got = layers[0](tensor(np.float32([1, 2]))).numpy()
assert got.tolist() == [2, 4], "unexpected output: %s" % got

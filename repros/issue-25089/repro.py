"""An optimizer that is given an iterator of parameters updates them at every step."""

import os
import sys

import numpy as np
import paddle

root = paddle if hasattr(paddle, "to_tensor") else paddle.fluid
place = root.CUDAPlace(0) if os.environ.get("REPRO_DEVICE") == "gpu" else root.CPUPlace()
if hasattr(paddle, "to_tensor"):
    paddle.disable_static(place)
    to_tensor, linear, key = paddle.to_tensor, paddle.nn.Linear, "parameters"
else:
    root.enable_dygraph(place)
    to_tensor, linear, key = root.dygraph.to_variable, root.dygraph.Linear, "parameter_list"

layer = linear(1, 1, bias_attr=False)
layer.weight.set_value(np.ones((1, 1), "float32"))
parameters = layer.parameters() if "--workaround" in sys.argv else iter(layer.parameters())
sgd = root.optimizer.SGD(0.25, **{key: parameters})
for _ in range(3):
    loss = layer(to_tensor(np.ones((1, 1), "float32")))
    loss.backward()
    sgd.minimize(loss)
    layer.clear_gradients()
got = layer.weight.numpy().item()
assert np.isclose(got, 0.25), "steps were skipped: the weight is %s" % got

"""set_state_dict loads into a layer that amp.decorate gave a save_dtype."""

import os

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
layer = paddle.nn.Linear(2, 2, bias_attr=False)
layer.weight.set_value(np.zeros((2, 2), "float32"))
opt = paddle.optimizer.Adam(parameters=layer.parameters())
layer, opt = paddle.amp.decorate(layer, opt, level="O2", save_dtype="float16")
layer.set_state_dict({"weight": np.ones_like(layer.weight.numpy())})
got = layer.weight.numpy()
assert (got == 1).all(), "set_state_dict leaves the weight unchanged: %s" % got

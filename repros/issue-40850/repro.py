"""The gradient of a sum over all axes is all ones, also when the axes are kept."""

import os
import sys

import numpy as np
import paddle

device = os.environ.get("REPRO_DEVICE", "cpu")
if hasattr(paddle, "to_tensor"):
    paddle.set_device(device)
    tensor, total, option = paddle.to_tensor, paddle.sum, "keepdim"
else:
    from paddle import fluid

    place = fluid.CUDAPlace(0) if device == "gpu" else fluid.CPUPlace()
    guard = fluid.dygraph.guard(place)
    guard.__enter__()
    tensor, total, option = fluid.dygraph.to_variable, fluid.layers.reduce_sum, "keep_dim"

x = tensor(np.full((3, 2, 4, 6), 0.5, "float32"))
x.stop_gradient = False
# An unusual factor, so that entries which are never written cannot be right by chance.
(total(x, **{option: "--workaround" not in sys.argv}) * 37.25).backward()
wrong = (x.gradient() != 37.25).sum()
assert wrong == 0, "sum with kept axes leaves gradient entries unset: %d of 144" % wrong

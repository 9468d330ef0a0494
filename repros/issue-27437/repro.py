"""Clipping by global norm works on float64 gradients."""

import os

import numpy as np
import paddle

device = os.environ.get("REPRO_DEVICE", "cpu")
x = np.float64([[3, 4]])
if hasattr(paddle, "to_tensor"):
    paddle.set_device(device)
    paddle.set_default_dtype("float64")
    layer, x = paddle.nn.Linear(2, 1, bias_attr=False), paddle.to_tensor(x)
    clip = paddle.nn.ClipGradByGlobalNorm(1.0)
    opt = paddle.optimizer.SGD(1.0, parameters=layer.parameters(), grad_clip=clip)
else:
    import paddle.fluid as fluid

    place = fluid.CUDAPlace(0) if device == "gpu" else fluid.CPUPlace()
    fluid.enable_dygraph(place)
    layer, x = fluid.Linear(2, 1, bias_attr=False, dtype="float64"), fluid.dygraph.to_variable(x)
    clip = fluid.clip.GradientClipByGlobalNorm(1.0)
    opt = fluid.optimizer.SGD(1.0, parameter_list=layer.parameters(), grad_clip=clip)

layer.weight.set_value(np.zeros((2, 1)))
loss = layer(x)
loss.backward()
opt.minimize(loss)
got = layer.weight.numpy().ravel()
assert np.allclose(got, [-0.6, -0.8]), "unexpected weight: %s" % got

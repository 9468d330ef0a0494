"""Clipping by global norm works on float64 gradients."""

import numpy as np
import paddle

x = np.float64([[3, 4]])
if hasattr(paddle, "to_tensor"):
    paddle.set_default_dtype("float64")
    layer, x = paddle.nn.Linear(2, 1, bias_attr=False), paddle.to_tensor(x)
    clip = paddle.nn.ClipGradByGlobalNorm(1.0)
    opt = paddle.optimizer.SGD(1.0, parameters=layer.parameters(), grad_clip=clip)
else:
    import paddle.fluid as fluid

    fluid.enable_dygraph(fluid.CPUPlace())
    layer, x = fluid.Linear(2, 1, bias_attr=False, dtype="float64"), fluid.dygraph.to_variable(x)
    clip = fluid.clip.GradientClipByGlobalNorm(1.0)
    opt = fluid.optimizer.SGD(1.0, parameter_list=layer.parameters(), grad_clip=clip)

layer.weight.set_value(np.zeros((2, 1)))
loss = layer(x)
loss.backward()
opt.minimize(loss)
got = layer.weight.numpy().ravel()
assert np.allclose(got, [-0.6, -0.8]), "unexpected weight: %s" % got

"""jit.save keeps the forward hooks of the layer that it is given."""

import os
import sys

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))


class Double(paddle.nn.Layer):
    def forward(self, x):
        return x * 2


def before(layer, inputs):
    return (inputs[0] + 1,)


def after(layer, inputs, output):
    return output * 10


layer = Double()
layer.register_forward_pre_hook(before)
layer.register_forward_post_hook(after)
if "--workaround" in sys.argv:
    layer = paddle.nn.Sequential(layer)
paddle.jit.save(layer, "model", input_spec=[paddle.static.InputSpec([2], "float32")])
got = paddle.jit.load("./model")(paddle.to_tensor([1.0, 2.0])).numpy()
assert np.allclose(got, [40, 60]), "the saved model lacks the hooks: %s" % got

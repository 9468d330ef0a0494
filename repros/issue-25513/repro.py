"""A layer put in eval mode under one dygraph guard is still in eval mode under the next."""

import sys

import numpy as np
import paddle.fluid as fluid


class Noisy(fluid.dygraph.Layer):
    def forward(self, x):
        return fluid.layers.dropout(x, 0.5, dropout_implementation="upscale_in_train")


with fluid.dygraph.guard(fluid.CPUPlace()):
    net = Noisy("noisy")
    net.eval()
with fluid.dygraph.guard(fluid.CPUPlace()):
    if "--workaround" in sys.argv:
        net.eval()
    got = net(fluid.dygraph.to_variable(np.ones(4, "float32"))).numpy()
assert got.tolist() == [1, 1, 1, 1], "dropout is active again: %s" % got

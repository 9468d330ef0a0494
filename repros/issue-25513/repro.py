"""A layer put in eval mode under one dygraph guard is still in eval mode under the next."""

import os
import sys

import numpy as np
import paddle.fluid as fluid

place = fluid.CUDAPlace(0) if os.environ.get("REPRO_DEVICE") == "gpu" else fluid.CPUPlace()


class Noisy(fluid.dygraph.Layer):
    def forward(self, x):
        return fluid.layers.dropout(x, 0.5, dropout_implementation="upscale_in_train")


with fluid.dygraph.guard(place):
    net = Noisy("noisy")
    net.eval()
with fluid.dygraph.guard(place):
    if "--workaround" in sys.argv:
        net.eval()
    got = net(fluid.dygraph.to_variable(np.ones((1, 4), "float32"))).numpy()
assert got.tolist() == [[1, 1, 1, 1]], "dropout is active again: %s" % got

"""A saved layer that returns a bool tensor can be loaded and run."""

import os
import sys

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))


class Above(paddle.nn.Layer):
    def __init__(self, as_int):
        super().__init__()
        self.limit = self.create_parameter([3], is_bias=True)
        self.as_int = as_int

    def forward(self, x):
        mask = paddle.greater_than(x, self.limit)
        return mask.astype("int32") if self.as_int else mask


net = Above(as_int="--workaround" in sys.argv)
paddle.jit.save(net, "model/above", input_spec=[paddle.static.InputSpec([3], "float32")])
loaded = paddle.jit.load("model/above")
loaded.eval()
got = loaded(paddle.to_tensor([1.0, -1.0, 2.0])).numpy()
assert np.array_equal(got, [True, False, True]), "unexpected mask: %s" % got

"""jit.save accepts a dict of InputSpec for a layer that takes a dict."""

import os

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))


class Shift(paddle.nn.Layer):
    def __init__(self):
        super().__init__()
        self.bias = self.create_parameter([2], is_bias=True)

    def forward(self, batch):
        return batch["x"] * 2 + self.bias


spec = {"x": paddle.static.InputSpec([2], "float32", "x")}
paddle.jit.save(Shift(), "model/shift", input_spec=[spec])
got = paddle.jit.load("model/shift")(paddle.to_tensor([1.0, 2.0])).numpy()
assert np.array_equal(got, [2, 4]), "unexpected result: %s" % got

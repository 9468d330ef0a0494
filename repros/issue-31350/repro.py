"""summary adds up the sizes of a layer's outputs instead of multiplying them."""

import contextlib
import io
import os
import re

import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))


class Fork(paddle.nn.Layer):
    def forward(self, x):
        return [x + 1, x + 2]


outputs = [out.numpy() for out in Fork()(paddle.zeros([1, 256, 256]))]
assert [out.sum() for out in outputs] == [2**16, 2**17], "unexpected outputs"
with contextlib.redirect_stdout(io.StringIO()) as printed:
    paddle.summary(paddle.nn.Sequential(Fork()), (1, 256, 256))
got = float(re.search(r"pass size \(MB\): (\S+)", printed.getvalue()).group(1))
# Two outputs of 0.25 MB each, and as much again for their gradients.
assert got == 1.0, "wrong size for a layer with two outputs: %s MB" % got

"""In a static program, expand to a higher rank infers the shape that it produces."""

import os

import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
paddle.enable_static()
x = paddle.static.data("x", [3, 4], "float32")
out = paddle.expand(x, [2, -1, -1])
assert list(out.shape) == [2, 3, 4], "expand infers the shape %s" % (out.shape,)

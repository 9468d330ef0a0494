"""In a static graph, slice along a negative axis declares the shape that it returns."""

import sys

import paddle

if hasattr(paddle, "enable_static"):
    paddle.enable_static()
if hasattr(paddle, "static"):
    api, cut = paddle.static, paddle.slice
else:
    from paddle import fluid

    api, cut = fluid, fluid.layers.slice

x = api.data("x", [2, 5], "float32")
y = cut(x, axes=[1 if "--workaround" in sys.argv else -1], starts=[1], ends=[3])
assert tuple(y.shape) == (2, 2), "slice ignores the negative axis in its shape: %s" % (y.shape,)

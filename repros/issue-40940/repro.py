"""static.gradients weights a second derivative by target_gradients."""

import os
import sys

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
paddle.enable_static()
x, weights = paddle.static.data("x", [3], "float32"), paddle.static.data("weights", [3], "float32")
x.stop_gradient = False
(first,) = paddle.static.gradients(x * x, x)
if "--workaround" in sys.argv:
    second = paddle.static.gradients(first * weights, x)
else:
    second = paddle.static.gradients([first], x, target_gradients=[weights])
assert len(second) == 1 and second[0] is not None, "no second derivative: %s" % second
feed = {"x": np.array([1, 2, 3], "float32"), "weights": np.array([3, 5, 7], "float32")}
(got,) = paddle.static.Executor().run(feed=feed, fetch_list=second)
assert np.allclose(got, [6, 10, 14]), "wrong second derivative: %s" % got

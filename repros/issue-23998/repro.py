"""A second call of gradients() does not overwrite the variables of the first."""

import numpy as np
import paddle

if hasattr(paddle, "static"):
    paddle.enable_static()
    static = paddle.static
else:
    import paddle.fluid as static

x = static.data("x", [1], "float32")
x.stop_gradient = False
y = x * x
(first,) = static.gradients(y, x)
(second,) = static.gradients(first + y * y, x)
exe = static.Executor(static.cpu_places(1)[0])
got = exe.run(feed={"x": np.array([3], "float32")}, fetch_list=[second])[0]
# The derivative of 2x + x^4 is 2 + 4x^3.
assert np.allclose(got, 110), "gradient of a gradient is wrong: %s" % got

"""clip_by_norm leaves a tensor of zeros as it is."""

import numpy as np
import paddle

if hasattr(paddle, "enable_static"):
    paddle.enable_static()
try:
    from paddle import static as api
    from paddle.nn.clip import clip_by_norm
except ImportError:
    from paddle import fluid as api
    from paddle.fluid.layers import clip_by_norm

out = clip_by_norm(api.data("x", [3], "float32"), 1.0)
exe = api.Executor(api.cpu_places(1)[0])
(got,) = exe.run(feed={"x": np.zeros(3, "float32")}, fetch_list=[out])
assert got.tolist() == [0, 0, 0], "clip_by_norm divides by a zero norm: %s" % got

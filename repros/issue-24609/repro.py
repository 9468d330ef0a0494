"""A branch of cond can create a tensor array that it does not write to."""

import os

import numpy as np
import paddle

if hasattr(paddle, "enable_static"):
    paddle.enable_static()
if hasattr(paddle, "static"):
    root, api, cond, ops = paddle, paddle.static, paddle.static.nn.cond, paddle.tensor
else:
    from paddle import fluid

    root, api, cond, ops = fluid, fluid, fluid.layers.cond, fluid.layers
place = root.CUDAPlace(0) if os.environ.get("REPRO_DEVICE") == "gpu" else root.CPUPlace()


def five_more_than_empty():
    return ops.reshape(ops.array_length(ops.create_array("float32")), [1]) + 5


out = cond(ops.ones([1], "float32") > 0, five_more_than_empty, lambda: ops.ones([1], "int64"))
(got,) = api.Executor(place).run(fetch_list=[out])
assert np.array_equal(got, [5]), "unexpected length: %s" % got

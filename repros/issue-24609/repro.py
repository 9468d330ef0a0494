"""A branch of cond can create a tensor array that it does not write to."""

import numpy as np
import paddle

if hasattr(paddle, "enable_static"):
    paddle.enable_static()
if hasattr(paddle, "static"):
    api, cond, ops = paddle.static, paddle.static.nn.cond, paddle.tensor
else:
    from paddle import fluid

    api, cond, ops = fluid, fluid.layers.cond, fluid.layers


def length_of_empty():
    return ops.reshape(ops.array_length(ops.create_array("float32")), [1])


out = cond(ops.ones([1], "float32") > 0, length_of_empty, lambda: ops.ones([1], "int64"))
(got,) = api.Executor(api.cpu_places(1)[0]).run(fetch_list=[out])
assert np.array_equal(got, [0]), "unexpected length: %s" % got

"""A parameter can be trained through gather when the index is reshaped and cast from int64."""

import os
import sys

import numpy as np
import paddle

if hasattr(paddle, "enable_static"):
    paddle.enable_static()
    static, ops, root = paddle.static, paddle, paddle
    ids = static.data("ids", [-1, 1], "int64")
else:
    import paddle.fluid as fluid

    static, ops, root = fluid, fluid.layers, fluid
    ids = ops.data("ids", [1], dtype="int64")
place = root.CUDAPlace(0) if os.environ.get("REPRO_DEVICE") == "gpu" else root.CPUPlace()

index = ops.cast(ops.reshape(ids, [-1]), "int32")
if "--workaround" in sys.argv:
    index.stop_gradient = True
bias = ops.create_parameter([4], "float32", is_bias=True)
root.optimizer.SGD(1.0).minimize(ops.mean(ops.gather(bias, index)))

executor = static.Executor(place)
executor.run(static.default_startup_program())
(got,) = executor.run(feed={"ids": np.int64([[1], [3]])}, fetch_list=[bias])
assert np.allclose(got, [0, -0.5, 0, -0.5]), "wrong update: %s" % got

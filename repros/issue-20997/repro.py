"""SAME padding uses each axis's own stride, in pooling and in convolution."""

import os

import numpy as np
import paddle

data = np.ones((1, 1, 4, 4), "float32")
if hasattr(paddle, "to_tensor"):
    paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
    x = paddle.to_tensor(data)
    pooled = paddle.nn.functional.max_pool2d(x, 3, [2, 1], "SAME").numpy()
    summed = paddle.nn.functional.conv2d(x, paddle.ones([1, 1, 3, 3]), None, [2, 1], "SAME").numpy()
else:
    from paddle import fluid

    place = fluid.CUDAPlace(0) if os.environ.get("REPRO_DEVICE") == "gpu" else fluid.CPUPlace()
    x, one = fluid.data("x", data.shape), fluid.initializer.Constant(1.0)
    pool = fluid.layers.pool2d(x, 3, "max", [2, 1], "SAME")
    conv = fluid.layers.conv2d(x, 1, 3, [2, 1], "SAME", param_attr=one)
    exe = fluid.Executor(place)
    exe.run(fluid.default_startup_program())
    pooled, summed = exe.run(feed={"x": data}, fetch_list=[pool, conv])

for got in (pooled, summed):
    assert got.shape == (1, 1, 2, 4), "SAME padding gives the wrong size: %s" % (got.shape,)
assert np.allclose(pooled, 1), "unexpected maxima: %s" % pooled
assert np.allclose(summed, np.outer([3, 2], [2, 3, 3, 2])), "unexpected sums: %s" % summed

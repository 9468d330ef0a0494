"""An int64 range keeps an end point that float32 cannot hold."""

import os
import sys

import paddle

device = os.environ.get("REPRO_DEVICE", "cpu")
if hasattr(paddle, "enable_static"):
    paddle.enable_static()
    place = paddle.CUDAPlace(0) if device == "gpu" else paddle.CPUPlace()
    exe, arange = paddle.static.Executor(place), paddle.arange
else:
    from paddle import fluid

    place = fluid.CUDAPlace(0) if device == "gpu" else fluid.CPUPlace()
    exe, arange = fluid.Executor(place), fluid.layers.range

start = 2**24
numbers = arange(start, start + 3, 1, "int64")
if "--workaround" in sys.argv:
    numbers = numbers[:3]
got = exe.run(fetch_list=[numbers])[0].tolist()
assert got == [start, start + 1, start + 2], "range rounds its end point: %s" % got

"""An int64 range keeps an end point that float32 cannot hold."""

import sys

import paddle

if hasattr(paddle, "enable_static"):
    paddle.enable_static()
    exe, arange = paddle.static.Executor(paddle.CPUPlace()), paddle.arange
else:
    from paddle import fluid

    exe, arange = fluid.Executor(fluid.CPUPlace()), fluid.layers.range

start = 2**24
numbers = arange(start, start + 3, 1, "int64")
if "--workaround" in sys.argv:
    numbers = numbers[:3]
got = exe.run(fetch_list=[numbers])[0].tolist()
assert got == [start, start + 1, start + 2], "range rounds its end point: %s" % got

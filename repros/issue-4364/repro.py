"""A layer lands in its own thread's program while another thread is inside a program_guard."""

import os
import sys
import threading

import numpy as np
import paddle

if hasattr(paddle, "enable_static"):
    paddle.enable_static()
    static, places, fc = paddle.static, paddle, paddle.static.nn.fc
    twos = paddle.nn.initializer.Constant(2.0)
else:
    import paddle.fluid as fluid

    static, places, fc = fluid, fluid, fluid.layers.fc
    twos = fluid.initializer.Constant(2.0)
place = places.CUDAPlace(0) if os.environ.get("REPRO_DEVICE") == "gpu" else places.CPUPlace()
ours, theirs, startup = static.Program(), static.Program(), static.Program()
entered, built = threading.Event(), threading.Event()


def reader():
    with static.program_guard(theirs):
        entered.set()
        built.wait()


thread = threading.Thread(target=reader)
with static.program_guard(ours, startup):
    if hasattr(static, "data"):
        x = static.data("x", [1, 2], "float32")
    else:
        x = static.layers.data("x", [2], "float32")
    thread.start()
    entered.wait()
    try:
        if "--workaround" in sys.argv:
            built.set()
            thread.join()
        y = fc(x, 3, 1, twos)
    finally:
        built.set()
        thread.join()

assert not theirs.global_block().ops, "the layer landed in the other thread's program"
static.Executor(place).run(startup)
(got,) = static.Executor(place).run(ours, feed={"x": np.ones((1, 2), "float32")}, fetch_list=[y])
assert got.tolist() == [[4, 4, 4]], "wrong output: %s" % got

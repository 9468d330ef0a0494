"""A non-iterable DataLoader can be reset before its data has run out."""

import os
import sys
import threading
import time

import numpy as np
import paddle
import paddle.fluid as fluid

if hasattr(paddle, "enable_static"):
    paddle.enable_static()
place = fluid.CUDAPlace(0) if os.environ.get("REPRO_DEVICE") == "gpu" else fluid.CPUPlace()
resetting = threading.Event()


def batches():
    yield [np.float32([[3]])]
    resetting.wait()
    time.sleep(0.2)  # Still busy with the second batch while reset() reopens the queue.
    for _ in range(0 if "--workaround" in sys.argv else 5):
        yield [np.float32([[4]])]


x = fluid.data("x", [None, 1], "float32")
loader = fluid.io.DataLoader.from_generator(
    [x], capacity=2, iterable=False, use_double_buffer=False
)
loader.set_batch_generator(batches)
mean = fluid.layers.mean(x)
exe = fluid.Executor(place)
exe.run(fluid.default_startup_program())
loader.start()
(got,) = exe.run(fetch_list=[mean])
resetting.set()
loader.reset()
assert got == 3, "unexpected first batch: %s" % got

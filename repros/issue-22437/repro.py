"""A program with a recurrent block can be cloned for testing after minimize."""

import os
import sys

import numpy as np
import paddle
from paddle import fluid

if hasattr(paddle, "enable_static"):
    paddle.enable_static()
place = fluid.CUDAPlace(0) if os.environ.get("REPRO_DEVICE") == "gpu" else fluid.CPUPlace()
layers = fluid.layers
x = fluid.data("x", [2, 1, 1], "float32")
x.stop_gradient = False
w = layers.create_parameter([1, 1], "float32", default_initializer=fluid.initializer.Constant(2.0))
first = layers.fill_constant([1, 1], "float32", 0)
first.stop_gradient = False
rnn = layers.StaticRNN()
with rnn.step():
    step = rnn.step_input(x)
    state = rnn.memory(init=first)
    new = state + step * w
    rnn.update_memory(state, new)
    rnn.step_output(new)
loss = layers.reduce_sum(rnn())
if "--workaround" in sys.argv:
    test = fluid.default_main_program().clone(for_test=True)
    fluid.optimizer.SGD(0.1).minimize(loss)
else:
    fluid.optimizer.SGD(0.1).minimize(loss)
    test = fluid.default_main_program().clone(for_test=True)

exe = fluid.Executor(place)
exe.run(fluid.default_startup_program())
for _ in range(2):
    (got,) = exe.run(test, feed={"x": np.ones((2, 1, 1), "float32")}, fetch_list=[loss])
    assert got.tolist() == [6], "unexpected loss: %s" % got

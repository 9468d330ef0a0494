"""An optimizer extended with decoupled weight decay also works with a decay of zero."""

import os
import sys

import numpy as np
import paddle
import paddle.fluid as fluid

if hasattr(paddle, "enable_static"):
    paddle.enable_static()
    create, mean = paddle.static.create_parameter, paddle.mean
    one = paddle.nn.initializer.Constant(1.0)
else:
    create, mean = fluid.layers.create_parameter, fluid.layers.mean
    one = fluid.initializer.Constant(1.0)
place = fluid.CUDAPlace(0) if os.environ.get("REPRO_DEVICE") == "gpu" else fluid.CPUPlace()

weight = create([1], "float32", default_initializer=one)
if "--workaround" in sys.argv:
    opt = fluid.optimizer.SGD(learning_rate=0.25)
else:
    extended = fluid.contrib.extend_with_decoupled_weight_decay(fluid.optimizer.SGD)
    opt = extended(weight_decay=0.0, learning_rate=0.25)
opt.minimize(mean(weight))
exe = fluid.Executor(place)
exe.run(fluid.default_startup_program())
exe.run(fluid.default_main_program())
got = np.array(fluid.global_scope().find_var(weight.name).get_tensor())
assert np.allclose(got, 0.75), "unexpected weight: %s" % got

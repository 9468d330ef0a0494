"""DecayedAdagrad uses the decay that it is given."""

import os

import numpy as np
import paddle
import paddle.fluid as fluid

if hasattr(paddle, "enable_static"):
    paddle.enable_static()
place = fluid.CUDAPlace(0) if os.environ.get("REPRO_DEVICE") == "gpu" else fluid.CPUPlace()

zero = fluid.initializer.Constant(0.0)
weight = fluid.layers.create_parameter([1], "float32", name="weight", default_initializer=zero)
fluid.optimizer.DecayedAdagrad(0.1, decay=0.75).minimize(fluid.layers.mean(weight))
exe = fluid.Executor(place)
exe.run(fluid.default_startup_program())
exe.run(fluid.default_main_program())
got = np.array(fluid.global_scope().find_var("weight").get_tensor())
assert np.allclose(got, -0.1 / np.sqrt(1 - 0.75), atol=1e-4), "the decay is ignored: %s" % got

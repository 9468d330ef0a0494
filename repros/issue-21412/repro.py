"""Adam trains a float64 parameter in a static program."""

import os

import numpy as np
import paddle

device = os.environ.get("REPRO_DEVICE", "cpu")
if hasattr(paddle, "enable_static"):
    paddle.enable_static()
    static, create, mean = paddle.static, paddle.static.create_parameter, paddle.mean
    adam, zero = paddle.optimizer.Adam(0.1), paddle.nn.initializer.Constant(0.0)
    place = paddle.CUDAPlace(0) if device == "gpu" else paddle.CPUPlace()
else:
    import paddle.fluid as static

    create, mean = static.layers.create_parameter, static.layers.mean
    adam, zero = static.optimizer.Adam(0.1), static.initializer.Constant(0.0)
    place = static.CUDAPlace(0) if device == "gpu" else static.CPUPlace()

weight = create([2], "float64", name="weight", default_initializer=zero)
adam.minimize(mean(weight))
exe = static.Executor(place)
exe.run(static.default_startup_program())
exe.run(static.default_main_program())
got = np.array(static.global_scope().find_var("weight").get_tensor())
assert np.allclose(got, -0.1), "unexpected weight: %s" % got

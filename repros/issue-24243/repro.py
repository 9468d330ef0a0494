"""program_guard puts the default program back when its block raises."""

import os

import paddle

device = os.environ.get("REPRO_DEVICE", "cpu")
if hasattr(paddle, "enable_static"):
    paddle.enable_static()
    place = paddle.CUDAPlace(0) if device == "gpu" else paddle.CPUPlace()
    static, ones = paddle.static, paddle.ones
else:
    import paddle.fluid as static

    place = static.CUDAPlace(0) if device == "gpu" else static.CPUPlace()
    ones = static.layers.ones

before = static.default_main_program()
try:
    with static.program_guard(static.Program()):
        raise KeyError("building the network failed")
except KeyError:
    pass
assert static.default_main_program() is before, "the guard stays in force after an exception"
(got,) = static.Executor(place).run(before, fetch_list=[ones([2], "float32")])
assert got.tolist() == [1, 1], "the restored program gives %s" % got

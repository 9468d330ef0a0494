"""program_guard puts the default program back when its block raises."""

import paddle

if hasattr(paddle, "enable_static"):
    paddle.enable_static()
    static = paddle.static
else:
    import paddle.fluid as static

before = static.default_main_program()
try:
    with static.program_guard(static.Program()):
        raise KeyError("building the network failed")
except KeyError:
    pass
assert static.default_main_program() is before, "the guard stays in force after an exception"

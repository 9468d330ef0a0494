"""Under to_static, a function with its own program_guard works or raises; it does not crash."""

import os
import sys

import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))


def guarded(x):
    with paddle.static.program_guard(paddle.static.Program(), paddle.static.Program()):
        is_zero = paddle.equal(x, paddle.zeros_like(x))
    return is_zero, is_zero.astype("int64").sum()


def unguarded(x):
    is_zero = paddle.equal(x, paddle.zeros_like(x))
    return is_zero, is_zero.astype("int64").sum()


paddle.enable_static()
program = paddle.static.Program()
with paddle.static.program_guard(program):
    three = paddle.full([1], 3.0)
(control,) = paddle.static.Executor().run(program, fetch_list=[three])
assert control.tolist() == [3], "unexpected result of an ordinary program: %s" % control
paddle.disable_static()

count_zeros = unguarded if "--workaround" in sys.argv else guarded
x = paddle.to_tensor([0.0, 3.0, 0.0])
try:
    compiled = paddle.jit.to_static(count_zeros, full_graph=True)
except TypeError:  # Older releases have no other mode.
    compiled = paddle.jit.to_static(count_zeros)
try:
    _, count = compiled(x)
except (RuntimeError, ValueError):
    if "--workaround" in sys.argv:  # A workaround has to give the result.
        raise
else:
    assert count.numpy().item() == 2, "wrong count: %s" % count.numpy()

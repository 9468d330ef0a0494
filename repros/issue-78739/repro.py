"""Under to_static, a branch of static.nn.cond can read an eager tensor, as in eager mode."""

import os
import sys

import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
offset = paddle.to_tensor([3.0])


def reads_eager_tensor():
    return offset * 2.0


def makes_own_tensor():
    return paddle.full([1], 3.0) * 2.0


def choose(flag):
    return paddle.static.nn.cond(flag, branch, makes_own_tensor)


branch = makes_own_tensor if "--workaround" in sys.argv else reads_eager_tensor
try:
    compiled = paddle.jit.to_static(choose, full_graph=True)
except TypeError:  # Older releases have no other mode.
    compiled = paddle.jit.to_static(choose)
got = compiled(paddle.to_tensor([True])).numpy().tolist()
assert got == [6], "wrong result: %s" % got

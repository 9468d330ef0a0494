"""An in-place add changes its tensor under to_static too."""

import os
import sys

import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))


def in_place(x):
    x.add_(paddle.full([2], 5.0))
    return x


def rebinding(x):
    x = x.add_(paddle.full([2], 5.0))
    return x


bump = rebinding if "--workaround" in sys.argv else in_place
try:
    compiled = paddle.jit.to_static(bump, full_graph=True)
except TypeError:  # Older releases have no other mode.
    compiled = paddle.jit.to_static(bump)
got = compiled(paddle.to_tensor([1.0, 2.0])).numpy().tolist()
assert got == [6, 7], "the in-place add is lost under to_static: %s" % got

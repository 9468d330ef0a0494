"""Under to_static, a view sees a later write to its base as in eager mode, or is refused."""

import os
import sys

import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))


def view_then_write(x):
    flat = paddle.flatten(x)
    x[0, 1] = 7.0
    return flat


def write_then_view(x):
    x[0, 1] = 7.0
    return paddle.flatten(x)


poke = write_then_view if "--workaround" in sys.argv else view_then_write
want = poke(paddle.zeros([2, 2])).numpy().tolist()
try:
    compiled = paddle.jit.to_static(poke, full_graph=True)
except TypeError:  # Older releases have no other mode.
    compiled = paddle.jit.to_static(poke)
try:
    got = compiled(paddle.zeros([2, 2])).numpy().tolist()
except ValueError as error:
    if "--workaround" in sys.argv:  # A workaround has to give the result.
        raise
    assert "viewed" in str(error), "refused for another reason: %s" % error
else:
    assert got == want, "the view misses the write under to_static: %s, not %s" % (got, want)

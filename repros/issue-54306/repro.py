"""set_grad_enabled(True) as a decorator switches gradients on inside no_grad."""

import os
import sys

import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))


@paddle.set_grad_enabled(True)
def decorated(x):
    return x * 2


def with_block(x):
    with paddle.set_grad_enabled(True):
        return x * 2


double = with_block if "--workaround" in sys.argv else decorated
x = paddle.to_tensor([1.0], stop_gradient=False)
with paddle.no_grad():
    y = double(x)
assert not y.stop_gradient, "the set_grad_enabled decorator has no effect"
y.backward()
assert x.gradient().tolist() == [2], "unexpected gradient: %s" % x.gradient()

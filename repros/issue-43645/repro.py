"""Two calls of a to_static layer each keep their own input for the backward pass."""

import os
import sys

import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))


class Net(paddle.nn.Layer):
    def __init__(self):
        super().__init__()
        self.linear = paddle.nn.Linear(1, 1)

    def forward(self, x):
        return self.linear(x)


net = Net()
try:
    compiled = paddle.jit.to_static(net, full_graph=True)
except TypeError:  # Older releases have no other mode.
    compiled = paddle.jit.to_static(net)
first, second = compiled(paddle.full([1, 1], 3.0)), compiled(paddle.full([1, 1], 5.0))
if "--workaround" in sys.argv:
    loss = first * 2 + second * 10
else:
    loss = second * 10 + first * 2
loss.backward()
got = net.linear.weight.gradient().item()
assert got == 3 * 2 + 5 * 10, "the gradient mixes up the two calls: %s" % got

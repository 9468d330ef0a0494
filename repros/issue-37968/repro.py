"""Saved optimizer state can be restored into a second copy of the model in one process."""

import os
import sys
import tempfile

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))


def build():
    net = paddle.nn.Linear(1, 1, bias_attr=False)
    return net, paddle.optimizer.Adam(0.1, parameters=net.parameters())


def step(net, optimizer, slope):
    (net(paddle.ones([1, 1])) * slope).sum().backward()
    optimizer.step()
    optimizer.clear_grad()
    return net.weight.numpy().item()


net, optimizer = build()
before = step(net, optimizer, 4.0)
path = os.path.join(tempfile.mkdtemp(), "adam.pdopt")
paddle.save(optimizer.state_dict(), path)

if "--workaround" in sys.argv:
    paddle.utils.unique_name.switch()
copy, resumed = build()
copy.set_state_dict(net.state_dict())
resumed.set_state_dict(paddle.load(path))
moved = before - step(copy, resumed, 1.0)
# Adam's second step, after gradients of 4 and 1.
mean, square = (0.9 * 4 + 1) / 1.9, (0.999 * 16 + 1) / 1.999
assert np.isclose(moved, 0.1 * mean / square**0.5, atol=1e-4), "wrong resumed step: %s" % moved

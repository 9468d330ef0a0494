"""Saved optimizer state can be restored into a second copy of the model in one process."""

import os
import sys
import tempfile

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))


def build():
    net = paddle.nn.Linear(3, 2)
    return net, paddle.optimizer.Adam(0.1, parameters=net.parameters())


def step(net, optimizer):
    (net(paddle.ones([2, 3])) ** 2).sum().backward()
    optimizer.step()
    optimizer.clear_grad()
    return net.weight.numpy()


paddle.seed(0)
net, optimizer = build()
step(net, optimizer)
path = os.path.join(tempfile.mkdtemp(), "adam.pdopt")
paddle.save(optimizer.state_dict(), path)

if "--workaround" in sys.argv:
    paddle.utils.unique_name.switch()
copy, resumed = build()
copy.set_state_dict(net.state_dict())
resumed.set_state_dict(paddle.load(path))
assert np.allclose(step(copy, resumed), step(net, optimizer)), "the resumed run differs"

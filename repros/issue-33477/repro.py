"""summary counts the scale and shift of a batch norm as trainable."""

import os

import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
net = paddle.nn.Sequential(paddle.nn.BatchNorm2D(3))
x = paddle.ones([2, 3, 4, 4])
x.stop_gradient = False
net(x).sum().backward()
assert net[0].bias.gradient().tolist() == [32] * 3, "the shift is not being trained"
got = paddle.summary(net, (2, 3, 4, 4))["trainable_params"]
assert got == 6, "wrong number of trainable batch norm parameters: %s" % got

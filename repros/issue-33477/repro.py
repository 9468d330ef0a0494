"""summary counts the scale and shift of a batch norm as trainable."""

import os

import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
net = paddle.nn.Sequential(paddle.nn.BatchNorm2D(3))
got = paddle.summary(net, (2, 3, 4, 4))["trainable_params"]
assert got == 6, "wrong number of trainable batch norm parameters: %s" % got

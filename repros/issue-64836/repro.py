"""Conv2DTranspose rejects output channels that its groups do not divide."""

import os

import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
x = paddle.ones([1, 2, 3, 3])
try:
    got = paddle.nn.Conv2DTranspose(2, 3, 1, groups=2, bias_attr=False)(x)
except ValueError:
    pass
else:
    raise AssertionError("3 output channels in 2 groups are accepted: %s" % list(got.shape))

"""flops counts past 2**31 without wrapping round."""

import os

import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))


class Block(paddle.nn.Layer):
    def forward(self, x):
        return x


def count(layer, inputs, output):
    layer.total_ops += 2**30


# A custom counter stands in for a network that is really this large.
net = paddle.nn.Sequential(Block(), Block(), Block())
got = paddle.flops(net, [1, 2], custom_ops={Block: count})
assert got == 3 * 2**30, "the count of operations overflows: %s" % got

"""An instance norm without scale and shift can be printed."""

import os

import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
text = repr(paddle.nn.InstanceNorm1D(3, weight_attr=False, bias_attr=False))
assert "InstanceNorm1D" in text, "unexpected text: %s" % text

"""An instance norm without scale and shift can be printed."""

import paddle

text = repr(paddle.nn.InstanceNorm1D(3, weight_attr=False, bias_attr=False))
assert "InstanceNorm1D" in text, "unexpected text: %s" % text

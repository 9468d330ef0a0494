"""item() of a bfloat16 tensor gives its value."""

import sys

import paddle

x = paddle.to_tensor([2.5]).astype(paddle.bfloat16)
if "--workaround" in sys.argv:
    x = x.astype("float32")
got = x.item()
assert got == 2.5, "item() gives the raw bits: %s" % got

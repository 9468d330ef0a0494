"""A tensor with no rows can be printed."""

import os
import sys

import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
empty = paddle.nonzero(paddle.zeros([3, 3]))
text = str(empty.numpy() if "--workaround" in sys.argv else empty)
assert "[]" in text, "unexpected text: %s" % text

"""A tensor with no rows can be printed."""

import sys

import paddle

empty = paddle.nonzero(paddle.zeros([3, 3]))
text = str(empty.numpy() if "--workaround" in sys.argv else empty)
assert "[]" in text, "unexpected text: %s" % text

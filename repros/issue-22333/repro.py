"""A sublayer can replace an attribute that was first set to None."""

import sys

import paddle

if hasattr(paddle, "nn"):
    nn = paddle.nn
else:
    from paddle.fluid import dygraph as nn

parent, child = nn.Layer("parent"), nn.Layer("child")
parent.head = None
if "--workaround" in sys.argv:
    del parent.head
parent.head = child
assert parent.head is child, "the old attribute hides the new sublayer: %s" % parent.head

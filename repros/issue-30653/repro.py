"""A for loop over a Sequential stops after the last layer."""

import sys

import paddle

if hasattr(paddle, "to_tensor"):
    nn = paddle.nn
else:
    from paddle import fluid

    guard = fluid.dygraph.guard(fluid.CPUPlace())
    guard.__enter__()
    nn = fluid.dygraph

layers = [nn.Linear(2, 2), nn.Linear(2, 2)]
stack = nn.Sequential(*layers)
if "--workaround" in sys.argv:
    stack = stack.sublayers()
got = [layer for layer in stack]
assert got == layers, "wrong layers: %s" % got

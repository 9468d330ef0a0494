"""A ParameterList can be sliced like a list."""

import os
import sys

import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
fills = [paddle.nn.initializer.Constant(value) for value in (1.0, 2.0, 3.0)]
params = [paddle.create_parameter([1], "float32", default_initializer=fill) for fill in fills]
container = paddle.nn.ParameterList(params)
got = list(container)[1:] if "--workaround" in sys.argv else container[1:]
assert [p.name for p in got] == [p.name for p in params[1:]]
assert [p.numpy().item() for p in got] == [2, 3], "the slice holds other values"

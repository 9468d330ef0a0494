"""A ParameterList can be sliced like a list."""

import os
import sys

import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
params = [paddle.create_parameter([1], "float32") for _ in range(3)]
container = paddle.nn.ParameterList(params)
got = list(container)[1:] if "--workaround" in sys.argv else container[1:]
assert [p.name for p in got] == [p.name for p in params[1:]]

"""Layer.to with a floating-point dtype leaves integer buffers as they are."""

import os
import sys

import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
layer = paddle.nn.Linear(2, 2)
layer.register_buffer("steps", paddle.to_tensor([1, 2], dtype="int64"))
layer.to(dtype="float64")
if "--workaround" in sys.argv:
    layer.register_buffer("steps", layer.steps.astype("int64"))
assert layer.weight.numpy().dtype == "float64", "the weight was not converted"
assert layer.steps.numpy().tolist() == [1, 2], "the buffer's values changed"
got = layer.steps.numpy().dtype
assert got == "int64", "Layer.to converts an integer buffer: %s" % got

"""Making a BatchNorm layer leaves the global default dtype alone."""

import os

import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
paddle.set_default_dtype("float16")
paddle.nn.BatchNorm2D(2)
got = paddle.get_default_dtype()
assert got == "float16", "BatchNorm changed the default dtype to %s" % got

"""ones and zeros follow the default dtype."""

import os
import sys

import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
paddle.set_default_dtype("float64")
dtype = paddle.get_default_dtype() if "--workaround" in sys.argv else None
got = [make([2], dtype).numpy().dtype.name for make in (paddle.ones, paddle.zeros)]
assert got == ["float64", "float64"], "the default dtype is ignored: %s" % got

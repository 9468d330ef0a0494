"""ones, zeros, full, eye and linspace follow the default dtype."""

import os
import sys

import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
paddle.set_default_dtype("float64")
dtype = paddle.get_default_dtype() if "--workaround" in sys.argv else None
cases = [
    (paddle.ones([2], dtype), [1, 1]),
    (paddle.zeros([2], dtype), [0, 0]),
    (paddle.full([2], 1.5, dtype), [1.5, 1.5]),
    (paddle.eye(2, dtype=dtype), [[1, 0], [0, 1]]),
    (paddle.linspace(0, 1, 3, dtype), [0, 0.5, 1]),
]
for out, want in cases:
    got = out.numpy()
    assert got.tolist() == want, "unexpected values: %s" % got
    assert got.dtype.name == "float64", "the default dtype is ignored: %s" % got.dtype

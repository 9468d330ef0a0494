"""A constant initializer gives a float64 parameter its value to full precision."""

import os
import sys

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
start = paddle.nn.initializer.Constant(0.1)
weight = paddle.nn.Layer().create_parameter([2], dtype="float64", default_initializer=start)
if "--workaround" in sys.argv:
    weight.set_value(np.full(2, 0.1))
got = weight.numpy()
assert np.array_equal(got, [0.1, 0.1]), "the constant was rounded to float32: %r" % got.tolist()

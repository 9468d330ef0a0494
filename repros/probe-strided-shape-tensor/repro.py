"""zeros and ones take their shape from the elements of a tensor, whatever their layout."""

import os
import sys

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
table = np.array([[3, 7], [2, 9]])
shape = paddle.to_tensor(table)[:, 0]
if "--workaround" in sys.argv:
    shape = shape + 0
for make, value in ((paddle.zeros, 0), (paddle.ones, 1)):
    got = make(shape).numpy()
    assert got.shape == (3, 2), "ones or zeros has the wrong shape: %s" % (got.shape,)
    assert (got == value).all(), "unexpected values: %s" % got

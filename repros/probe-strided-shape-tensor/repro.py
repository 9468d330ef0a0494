"""zeros takes its shape from the elements of a tensor, whatever their layout."""

import os
import sys

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
table = np.array([[3, 7], [2, 9]])
shape = paddle.to_tensor(table)[:, 0]
got = paddle.zeros(shape + 0 if "--workaround" in sys.argv else shape).numpy().shape
assert got == tuple(table[:, 0]), "zeros has the wrong shape: %s" % (got,)

"""A saved function that adds a number to its input still adds it."""

import os
import sys
import tempfile

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))


def shift(x):
    return x + paddle.full([1], 2.0) if "--workaround" in sys.argv else x + 2


a, path = np.array([1.0, 5.0], "float32"), tempfile.mkdtemp() + "/model"
paddle.jit.save(paddle.jit.to_static(shift, input_spec=[paddle.static.InputSpec([2])]), path)
got = paddle.jit.load(path)(paddle.to_tensor(a)).numpy()
assert np.array_equal(got, a + 2), "the saved function loses its constant: %s" % got

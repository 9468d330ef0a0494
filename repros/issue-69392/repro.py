"""saved_tensors_hooks may hand back the very tensor that they were given."""

import os
import sys

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
x = paddle.to_tensor(np.array([2, 3], "float32"), stop_gradient=False)
hidden = x + 1
pack = (lambda t: t.clone()) if "--workaround" in sys.argv else (lambda t: t)
with paddle.autograd.saved_tensors_hooks(pack, lambda t: t):
    out = hidden * hidden
out.sum().backward()
got = x.gradient()
assert np.array_equal(got, [6, 8]), "unexpected gradient: %s" % got

"""einsum multiplies three operands whose subscripts are only an ellipsis."""

import os
import sys

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
data = np.arange(6, dtype="float32").reshape(2, 3)
x = paddle.to_tensor(data)
if "--workaround" in sys.argv:
    out = paddle.einsum("ij,ij,ij->ij", x, x, x)
else:
    out = paddle.einsum("...,...,...->...", x, x, x)
assert np.array_equal(out.numpy(), data**3), "unexpected product: %s" % out.numpy()

"""A NumPy scalar times a tensor is a tensor."""

import os
import sys

import numpy as np
import paddle

if hasattr(paddle, "to_tensor"):
    root, to_tensor = paddle, paddle.to_tensor
else:
    root, to_tensor = paddle.fluid, paddle.fluid.dygraph.to_variable
place = root.CUDAPlace(0) if os.environ.get("REPRO_DEVICE") == "gpu" else root.CPUPlace()
(getattr(paddle, "disable_static", None) or root.enable_dygraph)(place)

x = to_tensor(np.array([1, 2], "float32"))
got = (float(np.sqrt(4.0)) if "--workaround" in sys.argv else np.sqrt(4.0)) * x
assert isinstance(got, type(x)), "the product is not a tensor: %s" % type(got)
assert np.allclose(got.numpy(), [2, 4]), "wrong product: %s" % got.numpy()

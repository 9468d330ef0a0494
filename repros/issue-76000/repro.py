"""to_tensor of a list of one bfloat16 tensor keeps its value."""

import os
import sys

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
items = [paddle.to_tensor(3.0).astype("bfloat16")]
out = paddle.stack(items) if "--workaround" in sys.argv else paddle.to_tensor(items)
got = out.astype("float32").numpy().ravel()
assert np.array_equal(got, [3]), "to_tensor loses bfloat16 values: %s" % got

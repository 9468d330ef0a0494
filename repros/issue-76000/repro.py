"""to_tensor of a list of bfloat16 tensors keeps their values."""

import sys

import numpy as np
import paddle

items = [paddle.to_tensor(value).astype("bfloat16") for value in (2.0, 3.0)]
out = paddle.stack(items) if "--workaround" in sys.argv else paddle.to_tensor(items)
got = out.astype("float32").numpy().ravel()
assert np.array_equal(got, [2, 3]), "to_tensor loses bfloat16 values: %s" % got

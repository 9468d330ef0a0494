"""Mixed-dtype arithmetic that was written for Paddle 2 still runs."""

import os
import sys

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
starts, steps = paddle.to_tensor([10, 20], "int64"), paddle.to_tensor([1, 2], "int32")
losses, mask = paddle.to_tensor([1.5, 2.5]), paddle.to_tensor([True, False])
if "--workaround" in sys.argv:
    steps, mask = steps.astype(starts.dtype), mask.astype(losses.dtype)
got = (starts + steps).numpy(), (losses * mask).numpy()
assert np.array_equal(got, [[11, 22], [1.5, 0]]), "wrong results: %s" % (got,)

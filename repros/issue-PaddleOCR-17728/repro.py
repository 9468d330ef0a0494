"""A tensor of shape [1] converts to a Python number under NumPy 2.4."""

import os
import sys

import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
count, score = paddle.to_tensor([7]), paddle.to_tensor([2.5])
if "--workaround" in sys.argv:
    count, score = count.squeeze(), score.squeeze()
got = int(count), float(score), complex(score), len(range(count))
assert got == (7, 2.5, 2.5 + 0j, 7), "wrong numbers: %s" % (got,)

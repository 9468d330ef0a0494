"""The mean nll_loss leaves out the rows that are labelled with ignore_index."""

import os
import sys

import numpy as np
import paddle
import paddle.nn.functional as F

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
paddle.disable_signal_handler()  # it allocates, and so can deadlock on a damaged heap
rows = 1000000  # enough that the stray writes cannot go unnoticed
labels = np.full(rows, -100, "int64")
labels[:2] = 0, 1
scores = paddle.to_tensor(np.tile(np.array([-1, -2], "float32"), (rows, 1)))
if "--workaround" in sys.argv:
    loss = F.nll_loss(scores, paddle.to_tensor(labels), reduction="none").sum() / 2
else:
    loss = F.nll_loss(scores, paddle.to_tensor(labels))
assert np.allclose(loss.numpy(), 1.5), "wrong loss: %s" % loss.numpy()

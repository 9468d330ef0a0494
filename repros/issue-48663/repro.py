"""The mean cross entropy leaves out rows that are labelled with the default ignore_index."""

import os
import sys

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
logits, labels = paddle.zeros([4, 5]), paddle.to_tensor([1, -100, 3, -100], dtype="int64")
if "--workaround" in sys.argv:
    loss = paddle.nn.CrossEntropyLoss(reduction="sum")(logits, labels)
    loss = loss / (labels != -100).astype("float32").sum()
else:
    loss = paddle.nn.CrossEntropyLoss()(logits, labels)
got = loss.numpy().item()
assert np.isclose(got, np.log(5)), "the mean counts ignored rows: %s" % got

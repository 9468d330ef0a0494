"""cross_entropy accepts class weights together with an ignore_index that is not a class."""

import os
import sys

import numpy as np
import paddle
import paddle.nn.functional as F

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
logits = np.random.RandomState(0).randn(4, 3)
labels, weight = np.array([2, 255, 0, 1], "int64"), np.array([1.0, 2.0, 3.0])
kept = labels != 255
losses = np.log(np.exp(logits[kept]).sum(1)) - logits[kept, labels[kept]]
want = np.average(losses, weights=weight[labels[kept]])

if "--workaround" in sys.argv:
    logits, labels = logits[kept], labels[kept]
logits, labels, weight = map(paddle.to_tensor, (logits, labels, weight))
got = F.cross_entropy(logits, labels, weight=weight, ignore_index=255).numpy().item()
assert np.isclose(got, want), "wrong weighted loss: %s, not %s" % (got, want)

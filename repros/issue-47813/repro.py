"""With soft labels, each class weight scales that class's own term of the cross entropy."""

import os
import sys

import numpy as np
import paddle
import paddle.nn.functional as F

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
logits = np.array([[0, 1, 3]], "float32")
label = np.array([[0.8, 0.1, 0.1]], "float32")
weight = np.array([1, 2, 5], "float32")
x, y, w = (paddle.to_tensor(a) for a in (logits, label, weight))
if "--workaround" in sys.argv:
    loss = F.cross_entropy(x, y * w, soft_label=True, reduction="sum")
else:
    loss = F.cross_entropy(x, y, weight=w, soft_label=True, reduction="sum")
want = (weight * label * (np.log(np.exp(logits).sum()) - logits)).sum()
got = loss.numpy().item()
assert np.isclose(got, want), "class weights are averaged over the soft label: %s" % got

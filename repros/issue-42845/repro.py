"""metric.accuracy accepts int32 labels."""

import os
import sys

import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
scores = paddle.to_tensor([[0.9, 0.1], [0.2, 0.8], [0.7, 0.3], [0.4, 0.6]])
labels = paddle.to_tensor([[0], [1], [0], [0]], "int64" if "--workaround" in sys.argv else "int32")
got = paddle.metric.accuracy(scores, labels).numpy()
assert got == 0.75, "wrong accuracy with int32 labels: %s" % got

"""nms with scores returns indices into the boxes as they were given, best score first."""

import os
import sys

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
boxes = paddle.to_tensor(np.array([[0, 0, 1, 1], [2, 2, 3, 3], [4, 4, 5, 5]], "float32"))
scores = np.array([0.1, 0.9, 0.5], "float32")
if "--workaround" in sys.argv:
    order = np.argsort(-scores)
    got = order[paddle.vision.ops.nms(paddle.gather(boxes, paddle.to_tensor(order)), 0.5).numpy()]
else:
    got = paddle.vision.ops.nms(boxes, 0.5, paddle.to_tensor(scores)).numpy()
assert got.tolist() == [1, 2, 0], "nms indexes the sorted boxes: %s" % got

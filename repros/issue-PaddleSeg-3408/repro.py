"""The pixel counts of the classes can be joined into one vector."""

import os
import sys

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
labels = np.array([0, 1, 1, 2, 2, 2])
pixels = paddle.to_tensor(labels)
areas = [paddle.sum((pixels == label).astype("int32")) for label in range(3)]
if "--workaround" in sys.argv:
    areas = [area.reshape([1]) for area in areas]
got = paddle.concat(areas).numpy()
assert np.array_equal(got, np.bincount(labels)), "wrong areas: %s" % got

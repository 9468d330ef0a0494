"""An Embedding returns the row stored at padding_idx, such as one from pretrained weights."""

import os
import sys

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
table = np.arange(1, 7, dtype="float32").reshape(3, 2)
layer = paddle.nn.Embedding(3, 2, padding_idx=None if "--workaround" in sys.argv else 1)
layer.weight.set_value(table)
got = layer(paddle.to_tensor(np.arange(3, dtype="int64"))).numpy()
assert np.array_equal(got[[0, 2]], table[[0, 2]]), got
assert np.array_equal(got[1], table[1]), "the stored padding row is ignored: %s" % got[1]
